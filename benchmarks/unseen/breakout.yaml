# A patrol must cross the map and leave it.
format: 1
title: Breakout from the salt pan
roster: north-africa
tiles:
  bluff: {at: [0, 0], terrain: hill}
  stones: {at: [1, 0], terrain: rocks}
  gap: {at: [2, 0], terrain: desert}
  post: {at: [3, 0], terrain: building}
  north: {at: [4, 0], terrain: desert}
  pan: {at: [0, 1], terrain: desert}
  crust: {at: [1, 1], terrain: desert}
  thorns: {at: [2, 1], terrain: scrub}
  bend: {at: [3, 1], terrain: scrub}
  plain: {at: [4, 1], terrain: desert}
  camp: {at: [0, 2], terrain: scrub}
  dunes: {at: [1, 2], terrain: dunes}
  well: {at: [2, 2], terrain: oasis}
  mound: {at: [3, 2], terrain: hill}
  scrub: {at: [4, 2], terrain: scrub}
  sink: {at: [0, 3], terrain: dunes}
  marsh: {at: [1, 3], terrain: scrub}
  ford: {at: [2, 3], terrain: desert}
  track: {at: [3, 3], terrain: desert}
  south: {at: [4, 3], terrain: desert}
round_limit: 11
at_limit: italy
exits:
  - {tile: north, side: lrdg, units: all}
  - {tile: south, side: lrdg, units: [sniper, sergeant, saboteur, jeep]}
sides:
  lrdg:
    deck: {warrant-officer: 1, scout: 2, sergeant: 2, sniper: 1, saboteur: 1, machine-gunner: 1, fog: 4}
    supply: {scout: 2, sergeant: 2, sniper: 2, saboteur: 3, machine-gunner: 3, fog: 4}
    units: {scout: camp, sniper: bluff, machine-gunner: camp}
    vehicles:
      jeep: {tile: pan, crew: {driver: sergeant, gun: saboteur}}
    victory:
      - escape: 4
      - casualties: 11
  italy:
    deck: {platoon-sergeant: 1, aircraft: 1, rifleman: 2, machine-gunner: 2, driver: 1, gunner: 1, fog: 3}
    supply: {aircraft: 1, rifleman: 2, machine-gunner: 2, driver: 3, gunner: 3, fog: 5}
    units: {rifleman: post, machine-gunner: mound}
    vehicles:
      patrol-car: {tile: plain, enters: 3, crew: {driver: driver, gun: gunner}}
    victory:
      - eliminate: 2
