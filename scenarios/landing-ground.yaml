# A motor raid: vehicles, structures and Fuite by vehicle.
format: 1
title: {en: The landing ground, fr: Le terrain d'aviation}
briefing:
  en: >-
    Two aircraft and their fuel stand on a strip of hard sand.


    LRDG: drive in, wreck two of the three, and get the truck away by the south track; or stay, and wreck all three.


    Italy: a tankette is on its way. Secure two of the three while they still stand, or destroy the truck. If time
    runs out, the field is saved.
  fr: >-
    Deux avions et leur carburant attendent sur une bande de sable dur.


    LRDG : foncez, détruisez deux de ces trois cibles et faites fuir le camion par la piste sud ; ou restez, et
    détruisez les trois.


    Italie : une chenillette est en route. Contrôlez deux cibles encore intactes, ou détruisez le camion. Si le temps
    vient à manquer, le terrain est sauvé.
roster: north-africa
initiative: lrdg
round_limit: 9
at_limit: italy
tiles:
  wadi: {at: [0, 0], terrain: scrub, name: {en: Wadi, fr: Oued}}
  gravel: {at: [1, 0], terrain: desert, name: {en: Gravel, fr: Reg}}
  ridge: {at: [2, 0], terrain: hill, name: {en: Ridge, fr: Crête}}
  dump: {at: [3, 0], terrain: scrub, name: {en: Dump, fr: Dépôt}}
  tower: {at: [4, 0], terrain: building, name: {en: Tower, fr: Tour}}
  dunes: {at: [0, 1], terrain: dunes, name: Dunes}
  fence: {at: [1, 1], terrain: scrub, name: {en: Fence, fr: Clôture}}
  strip: {at: [2, 1], terrain: desert, name: {en: Strip, fr: Terrain}}
  apron: {at: [3, 1], terrain: desert, name: {en: Apron, fr: Aire}}
  tents: {at: [4, 1], terrain: scrub, name: {en: Tents, fr: Tentes}}
  palms: {at: [1, 2], terrain: oasis, name: {en: Palms, fr: Palmiers}}
  south: {at: [2, 2], terrain: desert, name: {en: South track, fr: Piste sud}}
  pens: {at: [3, 2], terrain: scrub, name: {en: Pens, fr: Alvéoles}}
  scree: {at: [4, 2], terrain: rocks, name: {en: Scree, fr: Éboulis}}
structures:
  fighter: {tile: strip, defence: 6, points: 1, name: {en: Fighter, fr: Chasseur}}
  bomber: {tile: pens, defence: 7, points: 1, name: {en: Bomber, fr: Bombardier}}
  fuel: {tile: dump, defence: 7, points: 1, name: {en: Fuel, fr: Carburant}}
exits:
  - {tile: south, side: lrdg, units: all, opens: {points: 2}}
sides:
  lrdg:
    deck: {lieutenant: 1, scout: 3, engineer: 2, saboteur: 2, machine-gunner: 1, antitank-rifleman: 1, fog: 1}
    supply: {scout: 1, engineer: 2, saboteur: 2, machine-gunner: 3, antitank-rifleman: 3, fog: 7}
    units: {engineer: dunes, antitank-rifleman: wadi}
    vehicles:
      truck: {tile: wadi, crew: {driver: scout, gun: machine-gunner, back: saboteur}}
    victory:
      - {points: 2, escape: [truck]}
      - demolish: [fighter, bomber, fuel]
  italy:
    deck: {platoon-sergeant: 1, scout: 2, rifleman: 2, machine-gunner: 1, driver: 2, gunner: 1, fog: 4}
    supply: {scout: 2, rifleman: 2, machine-gunner: 3, driver: 2, gunner: 3, fog: 4}
    units: {scout: tower, rifleman: tower, machine-gunner: scree}
    vehicles:
      tankette: {tile: tents, enters: 4, crew: {driver: driver, gun: gunner}}
    victory:
      - points: 2
      - eliminate: [truck]
