# A fight for ground, scored at the round limit.
format: 1
title: The fort at the oasis
roster: north-africa
tiles:
  camp: {at: [0, 0], terrain: scrub}
  gravel: {at: [1, 0], terrain: desert}
  knoll: {at: [2, 0], terrain: hill}
  wall: {at: [3, 0], terrain: building}
  keep: {at: [4, 0], terrain: building}
  wadi: {at: [0, 1], terrain: scrub}
  flat: {at: [1, 1], terrain: desert}
  palms: {at: [2, 1], terrain: oasis}
  yard: {at: [3, 1], terrain: scrub}
  stables: {at: [4, 1], terrain: building}
  dunes: {at: [0, 2], terrain: dunes}
  track: {at: [1, 2], terrain: desert}
  spring: {at: [2, 2], terrain: oasis}
  garden: {at: [3, 2], terrain: scrub}
  road: {at: [4, 2], terrain: desert}
  scree: {at: [1, 3], terrain: rocks}
  ridge: {at: [2, 3], terrain: hill}
  tombs: {at: [3, 3], terrain: rocks}
  pan: {at: [4, 3], terrain: desert}
round_limit: 10
at_limit: points
structures:
  radio: {tile: yard, defence: 7, points: 2}
objectives: {palms: 1, spring: 1, ridge: 1}
sides:
  lrdg:
    deck: {lieutenant: 1, staff-sergeant: 2, sergeant: 1, scout: 2, engineer: 1, machine-gunner: 1, fog: 3}
    supply: {staff-sergeant: 2, sergeant: 3, scout: 2, engineer: 3, machine-gunner: 3, fog: 5}
    units: {staff-sergeant: wadi, sergeant: dunes}
    vehicles:
      truck: {tile: camp, crew: {driver: scout, gun: machine-gunner, back: engineer}}
    victory:
      - points: 4
  italy:
    deck: {platoon-sergeant: 1, squad-leader: 1, scout: 2, rifleman: 2, machine-gunner: 1, crewman: 1, fog: 3}
    supply: {scout: 2, rifleman: 2, machine-gunner: 3, crewman: 3, fog: 5}
    units: {scout: stables, rifleman: keep, machine-gunner: wall, crewman: road}
    victory:
      - points: 4
      - eliminate: 2
