format: 1
scenario:
  title: Box
  roster:
    sides:
      lrdg: {}
      italy: {}
  sides:
    lrdg: {}
    italy: {}
players: {lrdg: person, italy: person}
result: {winner: italy, rounds: 9, revision: "12e456", note: Serré}
