# Test data: changes to raid.yaml, one twist each. tests/support/twists.py lays them over it.
minefield:
  events:
    mine: {side: lrdg, when: {enters: [flats, well]}, if: {not: {fired: [cleared]}}, repeat: true, do: [{attack: {dice: 1, target: it}}]}
    cleared: {side: lrdg, when: {card: [engineer], tiles: [wadi, flats, well]}, roll: 4}
  modifiers:
    mines: {side: lrdg, halt: [flats, well], while: {not: {fired: [cleared]}}}
sandstorm:
  modifiers:
    storm: {while: {round: 4, not: {round: 8}}, max_range: 1, actions: {drive: -1}, forbid: [strafe]}
alarm:
  tracks: {alarm: 0}
  events:
    shot: {side: lrdg, when: {action: [attack, suppress, antitank, demolish]}, repeat: true, do: [{track: {alarm: 2}}]}
    seen: {side: lrdg, when: {enters: [wire, apron, gate, road]}, repeat: true, roll: 6, do: [{track: {alarm: 1}}]}
    awake: {if: {track: {alarm: 2}}, text: The garrison wakes.}
  modifiers:
    asleep: {side: italy, while: {not: {fired: [awake]}}, forbid: [attack, suppress, strafe, antitank, control, drive, navigate]}
relief:
  events:
    relief: {side: italy, if: {enemy: {demolish: 1}}, do: [{arrive: [medium-tank]}]}
  sides:
    italy:
      deck: {driver: null, crewman: null, tank-commander: null}
      supply: {driver: null, crewman: null}
      vehicles:
        medium-tank: {enters: on-event, cards: {driver: 3, crewman: 3}}
prisoner:
  events:
    freed: {side: lrdg, when: {card: all, tiles: [depot]}, do: [{arrive: [sergeant]}]}
  exits: [{tile: pass, side: lrdg, units: all}]
  sides:
    lrdg:
      deck: {sergeant: null}
      supply: {sergeant: null}
      units: {sergeant: {tile: depot, enters: on-event, cards: {sergeant: 3}}}
      victory: [{escape: [sergeant]}]
documents:
  tokens:
    codebook: {tile: radio, side: lrdg}
  modifiers:
    burden: {carrying: codebook, defence: -1}
  exits: [{tile: pass, side: lrdg, units: all}]
  sides: {lrdg: {victory: [{recover: [codebook]}]}}
stolen-truck:
  events:
    theft: {side: lrdg, when: {enters: [apron]}, do: [{arrive: [truck]}]}
  exits: [{tile: pass, side: lrdg, units: all}]
  sides:
    lrdg:
      units: {scout: camp, engineer: camp}
      vehicles: {truck: {tile: apron, enters: on-event, crew: null}}
      victory: [{escape: [truck]}]
explosion:
  events:
    blast: {if: {demolish: [fuel]}, do: [{attack: {dice: 2, target: {tiles: [depot]}}}, {suppress: {tiles: [road, apron]}}]}
hold-the-well:
  objectives: null
  events:
    ours: {side: lrdg, when: round-end, if: {control: [well]}, repeat: true, do: [{points: 1}]}
    theirs: {side: italy, when: round-end, if: {control: [well]}, repeat: true, do: [{points: 1}]}
  sides: {lrdg: {victory: [{points: 6}]}, italy: {victory: [{points: 6}]}}
points-for-escapes:
  events:
    home: {side: lrdg, when: {action: [flee]}, repeat: true, do: [{points: 1}]}
  sides: {lrdg: {victory: [{points: 4}]}}
ambush:
  sides:
    italy:
      units: {machine-gunner: {tile: [ridge, knoll, palms], enters: on-play}, rifleman: {tile: [fort, radio, gate]}}
scorched-earth:
  roster: {sides: {italy: {cards: {rifleman: {actions: [move 1, attack 1, control, demolish 2]}}}}}
  structures:
    pump: {tile: well, defence: 6, points: 0, demolishers: [italy]}
  modifiers:
    cliff: {closed: [knoll]}
  sides: {italy: {victory: [{demolish: [pump]}, {occupy: {tile: camp}, not: {enemy: {occupy: {tile: camp}}}}]}}
