# STAND-IN VALUES. These are the workbench's own numbers, not those printed in the game.
# If you own the box, extend this roster and type the printed values in: see docs/rosters.md.
format: 1
name: {en: North Africa, fr: Afrique du Nord}
stand_in: true
terrain:
  desert: {name: {en: Desert, fr: Désert}, cover: 0}
  scrub: {name: {en: Scrub, fr: Broussailles}, cover: 1}
  dunes: {name: {en: Dunes, fr: Dunes}, cover: 1, vehicles: tracked}
  rocks: {name: {en: Rocks, fr: Rochers}, cover: 2, vehicles: none}
  oasis: {name: {en: Oasis, fr: Oasis}, cover: 2}
  hill: {name: {en: Hill, fr: Colline}, cover: 3, low_cover: 1, low_cover_from: same-terrain, vehicles: none}
  building: {name: {en: Building, fr: Bâtiment}, cover: 3, low_cover: 1, low_cover_from: same-tile, vehicles: none}
sides:
  lrdg:
    name: LRDG
    scores_structures_by: demolish
    fog_copies: 8
    cards:
      lieutenant:
        name: Lieutenant
        initiative: 9
        copies: 1
        actions: [bolster 3, command 2]
      warrant-officer:
        name: {en: Warrant Officer, fr: Adjudant}
        initiative: 8
        copies: 1
        actions: [bolster 2, maneuver 1, inspire 1]
      staff-sergeant:
        name: {en: Staff Sergeant, fr: Sergent-chef}
        short: {en: S/Sgt, fr: Sgt-C}
        initiative: 7
        defence: 5
        copies: 4
        actions: [move 1, attack 1, control, maneuver 1]
      sergeant:
        name: {en: Sergeant, fr: Sergent}
        short: Sgt
        initiative: 6
        defence: 4
        copies: 4
        actions: [move 1, attack 1, control, inspire 1]
      scout:
        name: {en: Scout, fr: Éclaireur}
        short: {en: Scout, fr: Éclair.}
        initiative: 6
        defence: 5
        copies: 4
        actions: [scout 2, attack 1, recon, conceal]
      sniper:
        name: {en: Sniper, fr: Tireur d'élite}
        short: {en: Sniper, fr: Tireur}
        initiative: 3
        defence: 6
        copies: 4
        actions: [stalk 1, attack 3]
      engineer:
        name: {en: Engineer, fr: Sapeur}
        short: {en: Engr, fr: Sapeur}
        initiative: 5
        defence: 4
        copies: 4
        actions: [move 1, attack 1, demolish 3, repair 1]
      saboteur:
        name: Saboteur
        short: Sabot.
        initiative: 4
        defence: 5
        copies: 4
        actions: [stalk 1, attack 1, demolish 2]
      machine-gunner:
        name: {en: Machine Gunner, fr: Mitrailleur}
        short: {en: MG, fr: Mitr.}
        initiative: 3
        defence: 4
        copies: 4
        actions: [move 1, attack 2, suppress 4]
      antitank-rifleman:
        name: {en: Antitank Rifleman, fr: Fusilier antichar}
        short: {en: AT, fr: AC}
        initiative: 2
        defence: 4
        copies: 4
        actions: [move 1, attack 1, antitank 2]
    vehicles:
      truck:
        name: {en: Patrol Truck, fr: Camion de patrouille}
        short: {en: Truck, fr: Camion}
        defence: 6
        armour: 3
        critical: 2
        integrity: 3
        seats:
          driver: {name: {en: Driver, fr: Conducteur}, actions: [drive 2, navigate 2]}
          gun: {name: {en: Gun, fr: Mitrailleuse}, actions: [attack 2, suppress 3]}
          back: {name: {en: Back, fr: Arrière}}
      jeep:
        name: Jeep
        defence: 7
        armour: 4
        critical: 1
        integrity: 2
        seats:
          driver: {name: {en: Driver, fr: Conducteur}, actions: [drive 3, navigate 2]}
          gun: {name: {en: Gun, fr: Mitrailleuse}, actions: [attack 2]}
      gun-truck:
        name: {en: Gun Truck, fr: Camion-canon}
        short: {en: Gun truck, fr: Canon}
        defence: 5
        armour: 3
        critical: 2
        integrity: 3
        seats:
          driver: {name: {en: Driver, fr: Conducteur}, actions: [drive 2, navigate 1]}
          gun: {name: {en: Gun, fr: Canon}, actions: [attack 2, antitank 3]}
  italy:
    name: {en: Italy, fr: Italie}
    scores_structures_by: control
    fog_copies: 8
    cards:
      platoon-sergeant:
        name: {en: Platoon Sergeant, fr: Sergent de section}
        initiative: 9
        copies: 1
        actions: [bolster 3, command 2]
      squad-leader:
        name: {en: Squad Leader, fr: Chef d'escouade}
        initiative: 7
        copies: 1
        actions: [bolster 2 A, inspire 1 A]
      tank-commander:
        name: {en: Tank Commander, fr: Chef de char}
        initiative: 7
        copies: 1
        actions: [bolster 2 T, inspire 2 T]
      aircraft:
        name: {en: Aircraft, fr: Avion}
        initiative: 8
        copies: 2
        actions: [strafe 2, recon]
      scout:
        name: {en: Scout, fr: Éclaireur}
        short: {en: Scout, fr: Éclair.}
        initiative: 6
        defence: 5
        copies: 4
        squad: A
        actions: [scout 2, attack 1, recon, conceal]
      rifleman:
        name: {en: Rifleman, fr: Fusilier}
        short: {en: Rifle, fr: Fusil.}
        initiative: 5
        defence: 4
        copies: 4
        squad: A
        actions: [move 1, attack 1, control]
      machine-gunner:
        name: {en: Machine Gunner, fr: Mitrailleur}
        short: {en: MG, fr: Mitr.}
        initiative: 3
        defence: 4
        copies: 4
        squad: A
        actions: [move 1, attack 2, suppress 4]
      antitank-rifleman:
        name: {en: Antitank Rifleman, fr: Fusilier antichar}
        short: {en: AT, fr: AC}
        initiative: 2
        defence: 4
        copies: 4
        squad: A
        actions: [move 1, attack 1, antitank 2]
      driver:
        name: {en: Driver, fr: Pilote}
        initiative: 4
        defence: 4
        copies: 4
        squad: T
        actions: [move 1, attack 1, repair 2]
      gunner:
        name: {en: Gunner, fr: Canonnier}
        short: {en: Gunner, fr: Canon.}
        initiative: 3
        defence: 4
        copies: 4
        squad: T
        actions: [move 1, attack 1]
      crewman:
        name: {en: Crewman, fr: Équipier}
        short: {en: Crew, fr: Équip.}
        initiative: 2
        defence: 4
        copies: 4
        squad: T
        actions: [move 1, attack 1, control]
    vehicles:
      medium-tank:
        name: {en: Medium Tank, fr: Char Moyen}
        short: {en: Tank, fr: Char}
        armour: 7
        critical: 2
        integrity: 4
        tracked: true
        seats:
          driver: {name: {en: Driver, fr: Pilote}, squad: T, actions: [drive 1, navigate 1]}
          turret: {name: {en: Turret, fr: Tourelle}, squad: T, actions: [attack 3, antitank 2]}
          hull: {name: {en: Hull gun, fr: Mitrailleuse de caisse}, squad: T, actions: [attack 2, suppress 3]}
      tankette:
        name: {en: Tankette, fr: Chenillette}
        short: {en: Tankette, fr: Chenill.}
        defence: 8
        armour: 5
        critical: 2
        integrity: 3
        tracked: true
        seats:
          driver: {name: {en: Driver, fr: Pilote}, squad: T, actions: [drive 2, navigate 1]}
          gun: {name: {en: Gun, fr: Mitrailleuse}, squad: T, actions: [attack 2, suppress 3]}
      patrol-car:
        name: {en: Patrol Car, fr: Voiture de patrouille}
        short: {en: Car, fr: Voiture}
        defence: 6
        armour: 4
        critical: 2
        integrity: 3
        seats:
          driver: {name: {en: Driver, fr: Pilote}, actions: [drive 3, navigate 2]}
          gun: {name: {en: Gun, fr: Mitrailleuse}, actions: [attack 2, antitank 1]}
          back: {name: {en: Back, fr: Arrière}}
