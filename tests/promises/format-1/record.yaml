format: 1
scenario:
  title: {en: Frozen, fr: Figé}
  author: The workbench
  date: "2026-12-25"
  briefing: Every field, once.
  special_rules: None.
  roster:
    name: {en: Frozen roster, fr: Catalogue figé}
    stand_in: true
    terrain:
      sand: {cover: 0}
      hill: {name: Hill, cover: 3, low_cover: 1, low_cover_from: same-terrain, vehicles: none}
    tiles:
      12A: {terrain: hill, name: Crest}
      12B: {cover: 2, low_cover: 0, low_cover_from: same-tile, vehicles: tracked}
    sides:
      lrdg:
        name: Raiders
        scores_structures_by: demolish
        fog_copies: 8
        cards:
          chief: {initiative: 9, copies: 1, actions: [bolster 2 A, command 2, inspire 1 A, maneuver 1]}
          guide: {initiative: 6, defence: 5, copies: 4, squad: A, actions: [scout 2, attack 1, recon, conceal]}
          sapper:
            name: Sapper
            short: Spr
            initiative: 5
            defence: 5
            copies: 4
            squad: A
            actions: [stalk 1, demolish 2, repair 1]
        vehicles:
          truck:
            name: Truck
            short: Trk
            defence: 5
            armour: 3
            critical: 2
            integrity: 3
            tracked: true
            seats:
              wheel: {name: Wheel, squad: A, actions: [drive 2, navigate 2]}
              back: {}
      italy:
        cards:
          plane: {initiative: 8, actions: [strafe 1]}
          guard: {initiative: 5, defence: 4, actions: [move 1, attack 1, control]}
          gunner: {initiative: 3, defence: 4, actions: [move 1, suppress 2, antitank 1]}
  initiative: italy
  round_limit: 12
  at_limit: points
  stagger: columns
  tiles:
    "010": {at: [0, 0], terrain: sand, name: Camp}
    "no": {at: [0, 1], label: 12A}
    Défilé: {at: [1, 0], cover: 2, low_cover: 1, low_cover_from: same-tile, vehicles: tracked}
    "1e3": {at: [2, 0], terrain: sand}
    "1.10": {at: [-1, 0], terrain: sand}
  structures:
    depot: {tile: Défilé, name: Depot, defence: 7, points: 2}
    mast: {tile: "1e3", defence: 8}
  objectives: {"no": 1}
  exits:
    - {tile: "1.10", side: lrdg, units: [guide, truck]}
    - {tile: "010", side: lrdg, units: all, opens: {demolish: [depot]}}
  sides:
    lrdg:
      name: Patrol
      deck: {chief: 1, guide: 2, sapper: 2, fog: 2}
      supply: {guide: 2, sapper: 2, fog: 4}
      units:
        sapper: {tile: "010", name: Old hand, scouted: false, enters: on-play}
      vehicles:
        truck: {tile: "010", name: Old crate, scouted: false, enters: 2, damage: 1, crew: {wheel: guide}}
      scouted: ["010"]
      victory:
        - {points: 2, escape: [sapper]}
        - {demolish: {count: 1, of: [depot, mast]}, eliminate: 2}
        - occupy: {tile: "1e3", count: 2, of: [guide, sapper, truck]}
    italy:
      deck: {plane: 1, guard: 2, gunner: 2, fog: 2}
      supply: {fog: 3}
      units:
        guard: "1e3"
        gunner: {tile: "1e3", enters: 2, suppressed: true}
      scouted: [Défilé, "no"]
      controlled: ["1e3"]
      victory:
        - {casualties: 6, survive: 5}
        - deny: true
seed: 9
draws:
  lrdg: [chief, fog, sapper, guide, fog, guide, sapper, fog, chief, guide, sapper, guide, chief, fog, fog, sapper, guide, fog, guide, chief, fog, fog, fog, guide, guide, fog, sapper, fog, fog, sapper, fog, chief, sapper, fog, fog, chief, guide, guide, fog, chief, fog, sapper, sapper, fog, sapper, sapper, sapper, fog, chief, fog, fog, sapper, sapper]
  italy: [fog, plane, guard, gunner, fog, guard, gunner, fog, plane, guard, fog, gunner, guard, fog, gunner, plane, guard, fog, fog, gunner, guard, plane, fog, guard, gunner, fog, guard, guard, plane, fog, gunner, fog, guard, fog, plane, fog, gunner, fog, plane, fog, guard, fog, plane, fog, fog, gunner, plane, fog]
dice: [8, 9, 7, 5, 9, 5, 5, 6, 4, 9, 3]
moves:
  - umpire points italy 1
  - italy bid guard
  - lrdg bid chief
  - lrdg sapper hunker
  - lrdg end
  - italy gunner hunker
  - italy end
  - lrdg bid sapper
  - italy bid fog
  - lrdg guide recon
  - lrdg chief command 2
  - lrdg guide dismount
  - lrdg guide scout Défilé no
  - lrdg sapper enter
  - lrdg sapper stalk no
  - lrdg end
  - italy guard move Défilé
  - italy gunner rally
  - italy end
  - lrdg bid chief
  - italy bid plane
  - lrdg guide scout Défilé 1e3
  - lrdg end
  - italy guard attack sapper
  - italy gunner antitank truck
  - italy end
  - lrdg bid fog
  - italy bid gunner
  - italy plane strafe guide
  - italy guard attack guide
  - italy end
  - lrdg guide scout Défilé no
  - lrdg sapper stalk 010
  - lrdg end
  - italy bid gunner
  - lrdg bid fog
  - italy guard control
  - italy end
  - lrdg chief bolster
  - lrdg take guide
  - lrdg take sapper
  - lrdg end
  - italy bid guard
  - lrdg bid sapper
  - italy guard move 1e3
  - italy plane strafe sapper
  - italy end
  - lrdg guide scout Défilé 010
  - lrdg guide recon
  - lrdg end
  - italy bid fog
  - lrdg bid fog
  - italy gunner move Défilé
  - italy guard hunker
  - italy guard move Défilé
  - italy end
  - lrdg sapper repair truck
  - lrdg chief inspire
  - lrdg take sapper
  - lrdg sapper stalk Défilé
  - lrdg end
  - italy bid gunner
  - lrdg bid fog
  - italy plane strafe sapper
  - italy end
  - lrdg chief bolster
  - lrdg take sapper
  - lrdg take sapper
  - lrdg sapper stalk 010
  - lrdg end
  - italy bid plane
  - lrdg bid guide
  - italy guard move 1e3
  - italy end
  - lrdg guide conceal
  - lrdg chief command 1
  - lrdg end
  - italy bid fog
  - lrdg bid fog
  - italy plane strafe guide
  - italy gunner suppress guide
  - italy end
  - lrdg sapper board truck back
  - lrdg sapper repair truck
  - lrdg sapper board truck wheel
  - lrdg sapper navigate Défilé
  - lrdg sapper drive 010
  - lrdg end
  - italy bid plane
  - lrdg bid chief
  - lrdg sapper dismount
  - lrdg done
  - lrdg sapper board truck wheel
  - lrdg sapper navigate 1.10
  - lrdg end
  - italy guard attack guide
  - italy end
  - lrdg bid fog
  - italy bid gunner
  - italy plane strafe guide
  - italy end
  - lrdg sapper dismount
  - lrdg done
  - lrdg sapper stalk no
  - lrdg end
players: {lrdg: "bot:random", italy: "bot:random"}
notes:
  - {move: 3, text: "A note: « gardée »."}
