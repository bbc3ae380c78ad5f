# Demolition against a garrison that tanks relieve.
format: 1
title: The railhead
roster: north-africa
tiles:
  gully: {at: [0, 0], terrain: rocks}
  slope: {at: [1, 0], terrain: scrub}
  tower: {at: [2, 0], terrain: building}
  siding: {at: [3, 0], terrain: desert}
  coast: {at: [4, 0], terrain: desert}
  start: {at: [0, 1], terrain: desert}
  flats: {at: [1, 1], terrain: desert}
  gate: {at: [2, 1], terrain: scrub}
  platform: {at: [3, 1], terrain: scrub}
  town: {at: [4, 1], terrain: building}
  hollow: {at: [0, 2], terrain: scrub}
  dunes: {at: [1, 2], terrain: dunes}
  tanks: {at: [2, 2], terrain: scrub}
  shed: {at: [3, 2], terrain: scrub}
  lane: {at: [4, 2], terrain: desert}
  rocks: {at: [0, 3], terrain: rocks}
  ridge: {at: [1, 3], terrain: hill}
  culvert: {at: [2, 3], terrain: desert}
  cutting: {at: [3, 3], terrain: scrub}
  palms: {at: [4, 3], terrain: oasis}
round_limit: 12
at_limit: italy
structures:
  engine: {tile: platform, defence: 8, points: 2}
  cistern: {tile: tanks, defence: 6, points: 1}
  bridge: {tile: culvert, defence: 8, points: 1}
  stores: {tile: shed, defence: 6, points: 1}
exits:
  - {tile: start, side: lrdg, units: all, opens: {points: 3}}
sides:
  lrdg:
    deck: {lieutenant: 1, scout: 2, engineer: 2, saboteur: 2, antitank-rifleman: 1, fog: 3}
    supply: {scout: 2, engineer: 2, saboteur: 2, antitank-rifleman: 3, fog: 5}
    units: {saboteur: rocks, antitank-rifleman: gully}
    vehicles:
      gun-truck: {tile: start, crew: {driver: scout, gun: engineer}}
    victory:
      - {points: 3, escape: 1}
      - points: 5
  italy:
    deck: {platoon-sergeant: 1, scout: 1, rifleman: 2, machine-gunner: 1, driver: 1, gunner: 1, fog: 3}
    supply: {tank-commander: 1, scout: 3, rifleman: 2, machine-gunner: 3, driver: 3, gunner: 3, fog: 5}
    units: {scout: town, rifleman: town, machine-gunner: tower}
    vehicles:
      tankette: {tile: coast, enters: 3, crew: {driver: driver, gun: gunner}}
    victory:
      - points: 4
      - eliminate: [engineer, saboteur]
