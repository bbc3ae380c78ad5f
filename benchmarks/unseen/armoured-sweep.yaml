# Armour hunts a hidden patrol.
format: 1
title: The armoured sweep
roster: north-africa
tiles:
  road: {at: [0, 0], terrain: desert}
  verge: {at: [1, 0], terrain: scrub}
  cairn: {at: [2, 0], terrain: hill}
  caves: {at: [3, 0], terrain: rocks}
  depot: {at: [0, 1], terrain: building}
  plain: {at: [1, 1], terrain: desert}
  scrub: {at: [2, 1], terrain: scrub}
  gully: {at: [3, 1], terrain: rocks}
  track: {at: [0, 2], terrain: desert}
  dunes: {at: [1, 2], terrain: dunes}
  thorns: {at: [2, 2], terrain: scrub}
  camp: {at: [3, 2], terrain: scrub}
  pan: {at: [0, 3], terrain: desert}
  drift: {at: [1, 3], terrain: dunes}
  well: {at: [2, 3], terrain: oasis}
  ledge: {at: [3, 3], terrain: hill}
  south: {at: [0, 4], terrain: desert}
  stones: {at: [1, 4], terrain: rocks}
  hollow: {at: [2, 4], terrain: scrub}
  palms: {at: [3, 4], terrain: oasis}
initiative: italy
round_limit: 10
at_limit: lrdg
objectives: {camp: 2, well: 1, cairn: 1}
sides:
  lrdg:
    deck: {warrant-officer: 1, sergeant: 1, sniper: 1, saboteur: 1, antitank-rifleman: 2, fog: 4}
    supply: {sergeant: 3, sniper: 2, saboteur: 3, antitank-rifleman: 2, fog: 4}
    units:
      sergeant: camp
      sniper: {tile: ledge, enters: on-play}
      saboteur: {tile: stones, enters: on-play}
      antitank-rifleman: gully
    victory:
      - eliminate: [medium-tank]
      - casualties: 10
  italy:
    deck: {tank-commander: 1, platoon-sergeant: 1, scout: 1, rifleman: 2, driver: 2, gunner: 2, crewman: 1, fog: 2}
    supply: {scout: 3, rifleman: 2, driver: 2, gunner: 2, crewman: 3, fog: 6}
    units: {scout: depot, rifleman: depot}
    vehicles:
      medium-tank: {tile: track, crew: {driver: driver, turret: gunner, hull: crewman}}
    victory:
      - points: 3
      - eliminate: 3
