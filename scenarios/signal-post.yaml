# A first lesson: scout, move, demolish and flee, all on foot.
format: 1
title: {en: The signal post, fr: Le poste de transmissions}
briefing:
  en: >-
    A lone mast reports every patrol that crosses the plain.


    LRDG: your engineer can only walk where the scout has been, so scout a way to the mast, blow it up, and get him
    out by the gully.


    Italy: take control of any two of the well, the lookout and the standing mast, or eliminate the engineer. If time
    runs out, the post has held.
  fr: >-
    Un mât isolé signale chaque patrouille qui traverse la plaine.


    LRDG : votre sapeur ne passe que là où l'éclaireur l'a précédé. Explorez donc un chemin jusqu'au mât, faites-le
    sauter, puis faites fuir le sapeur par le ravin.


    Italie : contrôlez deux objectifs parmi le puits, le guet et le mât encore debout, ou éliminez le sapeur. Si le
    temps vient à manquer, le poste a tenu.
roster: north-africa
initiative: lrdg
round_limit: 20
at_limit: italy
tiles:
  gully: {at: [0, 0], terrain: rocks, name: {en: Gully, fr: Ravin}}
  thorns: {at: [1, 0], terrain: rocks, name: {en: Thorns, fr: Épineux}}
  mound: {at: [2, 0], terrain: hill, name: {en: Mound, fr: Butte}}
  hut: {at: [3, 1], terrain: building, name: {en: Hut, fr: Cabane}}
  well: {at: [0, 1], terrain: oasis, name: {en: Well, fr: Puits}}
  plain: {at: [1, 1], terrain: desert, name: {en: Plain, fr: Plaine}}
  track: {at: [2, 1], terrain: desert, name: {en: Track, fr: Piste}}
  dunes: {at: [1, 2], terrain: dunes, name: Dunes}
  lookout: {at: [2, 2], terrain: hill, name: {en: Lookout, fr: Guet}}
structures:
  mast: {tile: mound, defence: 9, points: 1, name: {en: Radio mast, fr: Mât radio}}
objectives: {well: 1, lookout: 1}
exits:
  - {tile: gully, side: lrdg, units: [engineer]}
sides:
  lrdg:
    deck: {lieutenant: 1, scout: 2, engineer: 3, machine-gunner: 1, fog: 1}
    supply: {scout: 2, engineer: 1, machine-gunner: 3, fog: 7}
    units: {scout: gully, engineer: gully, machine-gunner: gully}
    victory:
      - {demolish: [mast], escape: [engineer]}
  italy:
    deck: {platoon-sergeant: 1, scout: 2, rifleman: 2, machine-gunner: 1, fog: 2}
    supply: {scout: 2, rifleman: 2, machine-gunner: 3, fog: 6}
    units: {scout: track, rifleman: track, machine-gunner: hut}
    victory:
      - points: 2
      - eliminate: [engineer]
