# A first lesson: scout, move, demolish and flee, all on foot.
format: 1
title: {en: The signal post, fr: Le poste de transmissions}
briefing:
  en: >-
    A lone mast reports every patrol that crosses the plain. Scout a way to it, blow it up, and get the engineer back
    to the gully. The picket wins by taking the well and the lookout, or by eliminating two of the raiders.
  fr: >-
    Un mât isolé signale chaque patrouille qui traverse la plaine. Explorez un chemin jusqu'à lui, faites-le sauter et
    ramenez le sapeur au ravin. Le poste gagne s'il prend le puits et le guet, ou s'il élimine deux des assaillants.
roster: north-africa
initiative: lrdg
round_limit: 30
tiles:
  gully: {at: [0, 0], terrain: rocks, name: {en: Gully, fr: Ravin}}
  thorns: {at: [1, 0], terrain: scrub, name: {en: Thorns, fr: Épineux}}
  mound: {at: [2, 0], terrain: scrub, name: {en: Mound, fr: Butte}}
  hut: {at: [3, 0], terrain: building, name: {en: Hut, fr: Cabane}}
  well: {at: [0, 1], terrain: oasis, name: {en: Well, fr: Puits}}
  plain: {at: [1, 1], terrain: desert, name: {en: Plain, fr: Plaine}}
  track: {at: [2, 1], terrain: desert, name: {en: Track, fr: Piste}}
  dunes: {at: [1, 2], terrain: dunes, name: Dunes}
  lookout: {at: [2, 2], terrain: hill, name: {en: Lookout, fr: Guet}}
structures:
  mast: {tile: mound, defence: 7, points: 1, name: {en: Radio mast, fr: Mât radio}}
objectives: {well: 1, lookout: 1}
exits:
  - {tile: gully, side: lrdg, units: [engineer]}
sides:
  lrdg:
    deck: {lieutenant: 1, scout: 2, engineer: 2, machine-gunner: 1, fog: 2}
    supply: {scout: 2, engineer: 2, machine-gunner: 3, fog: 6}
    units: {scout: gully, engineer: gully, machine-gunner: gully}
    victory:
      - {demolish: [mast], escape: [engineer]}
  italy:
    deck: {platoon-sergeant: 1, scout: 2, rifleman: 2, machine-gunner: 1, fog: 2}
    supply: {scout: 2, rifleman: 2, machine-gunner: 3, fog: 6}
    units: {scout: hut, rifleman: hut, machine-gunner: hut}
    victory:
      - points: 2
      - eliminate: 2
      - deny: true
