# A duel with armour: Antitank, damage and Repair.
format: 1
title: {en: The lame tank, fr: Le char boiteux}
briefing:
  en: >-
    A tank has thrown a track in soft sand, within sight of the patrol's camp. Its guns still work, but no help is
    coming.


    LRDG: bullets will not scratch it. Finish it with the antitank rifle, the gun truck or a demolition charge, faster
    than its crew can mend it.


    Italy: repair the tank and drive it into the camp, or win the duel by eliminating any two of the gun truck, the
    antitank rifleman and the saboteur.
  fr: >-
    Un char a déchenillé dans le sable mou, en vue du bivouac de la patrouille. Ses armes fonctionnent encore, mais
    aucun secours ne viendra.


    LRDG : les balles ne l'entament pas. Achevez-le au fusil antichar, au canon ou à l'explosif, plus vite que son
    équipage ne le répare.


    Italie : réparez le char et menez-le jusqu'au bivouac, ou gagnez le duel en éliminant deux adversaires parmi le
    camion-canon, le fusilier antichar et le saboteur.
roster: north-africa
initiative: lrdg
round_limit: 30
stagger: columns
tiles:
  camp: {at: [0, 1], terrain: oasis, name: {en: Camp, fr: Bivouac}}
  boulders: {at: [1, 0], terrain: rocks, name: {en: Boulders, fr: Blocs}}
  thorns: {at: [1, 1], terrain: scrub, name: {en: Thorns, fr: Épineux}}
  knoll: {at: [2, 0], terrain: hill, name: {en: Knoll, fr: Mamelon}}
  pan: {at: [2, 1], terrain: desert, name: {en: Salt pan, fr: Sebkha}}
  dunes: {at: [2, 2], terrain: dunes, name: Dunes}
  flats: {at: [3, 0], terrain: desert, name: {en: Flats, fr: Plaine}}
  ruts: {at: [3, 1], terrain: desert, name: {en: Ruts, fr: Ornières}}
  track: {at: [4, 1], terrain: scrub, name: {en: Track, fr: Piste}}
  drift: {at: [4, 2], terrain: dunes, name: {en: Soft sand, fr: Sable mou}}
sides:
  lrdg:
    deck: {lieutenant: 1, sergeant: 1, engineer: 2, saboteur: 2, antitank-rifleman: 1, fog: 2}
    supply: {sergeant: 3, engineer: 2, saboteur: 2, antitank-rifleman: 1, fog: 6}
    units: {antitank-rifleman: knoll, saboteur: dunes}
    vehicles:
      gun-truck: {tile: camp, crew: {driver: engineer, gun: sergeant}}
    victory:
      - eliminate: [medium-tank]
  italy:
    deck: {driver: 3, gunner: 3, crewman: 2, fog: 6}
    supply: {fog: 2}
    vehicles:
      medium-tank: {tile: drift, damage: 2, crew: {driver: driver, turret: gunner, hull: crewman}}
    victory:
      - eliminate: {count: 2, of: [gun-truck, antitank-rifleman, saboteur]}
      - occupy: {tile: camp, of: [medium-tank]}
