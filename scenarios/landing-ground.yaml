# A motor raid: vehicles, structures and Fuite by vehicle.
format: 1
title: {en: The landing ground, fr: Le terrain d'aviation}
briefing:
  en: >-
    Two aircraft and their fuel stand on a strip of hard sand. Drive in, wreck two points' worth, and get the truck
    away by the south track. The garrison wins by securing the field, or by stopping the truck for good.
  fr: >-
    Deux avions et leur carburant attendent sur une bande de sable dur. Foncez, détruisez pour deux points, et faites
    repartir le camion par la piste sud. La garnison gagne si elle tient le terrain, ou si elle détruit le camion.
roster: north-africa
initiative: lrdg
round_limit: 30
tiles:
  wadi: {at: [0, 0], terrain: scrub, name: {en: Wadi, fr: Oued}}
  gravel: {at: [1, 0], terrain: desert, name: {en: Gravel, fr: Reg}}
  ridge: {at: [2, 0], terrain: hill, name: {en: Ridge, fr: Crête}}
  dump: {at: [3, 0], terrain: scrub, name: {en: Dump, fr: Dépôt}}
  tower: {at: [4, 0], terrain: building, name: {en: Tower, fr: Tour}}
  dunes: {at: [0, 1], terrain: dunes, name: Dunes}
  fence: {at: [1, 1], terrain: scrub, name: {en: Fence, fr: Clôture}}
  strip: {at: [2, 1], terrain: desert, name: {en: Strip, fr: Piste}}
  apron: {at: [3, 1], terrain: desert, name: {en: Apron, fr: Aire}}
  tents: {at: [4, 1], terrain: scrub, name: {en: Tents, fr: Tentes}}
  south: {at: [1, 2], terrain: desert, name: {en: South track, fr: Piste sud}}
  palms: {at: [2, 2], terrain: oasis, name: {en: Palms, fr: Palmiers}}
  pens: {at: [3, 2], terrain: scrub, name: {en: Pens, fr: Alvéoles}}
  scree: {at: [4, 2], terrain: rocks, name: {en: Scree, fr: Éboulis}}
structures:
  fighter: {tile: strip, defence: 6, points: 1, name: {en: Fighter, fr: Chasseur}}
  bomber: {tile: pens, defence: 6, points: 1, name: {en: Bomber, fr: Bombardier}}
  fuel: {tile: dump, defence: 7, points: 1, name: {en: Fuel, fr: Carburant}}
objectives: {palms: 1}
exits:
  - {tile: south, side: lrdg, units: all, opens: {points: 2}}
sides:
  lrdg:
    deck: {lieutenant: 1, scout: 2, engineer: 2, saboteur: 1, machine-gunner: 1, antitank-rifleman: 1, fog: 2}
    supply: {scout: 2, engineer: 2, saboteur: 3, machine-gunner: 3, antitank-rifleman: 3, fog: 6}
    units: {saboteur: dunes, antitank-rifleman: wadi}
    vehicles:
      truck: {tile: wadi, crew: {driver: scout, gun: machine-gunner, back: engineer}}
    victory:
      - {points: 2, escape: [truck]}
      - demolish: [fighter, bomber, fuel]
  italy:
    deck: {platoon-sergeant: 1, scout: 2, rifleman: 2, machine-gunner: 1, driver: 1, gunner: 1, fog: 3}
    supply: {scout: 2, rifleman: 2, machine-gunner: 3, driver: 3, gunner: 3, fog: 5}
    units: {scout: tower, rifleman: tower, machine-gunner: scree}
    vehicles:
      tankette: {tile: tents, crew: {driver: driver, gun: gunner}}
    victory:
      - points: 3
      - eliminate: [truck]
      - deny: true
