format: 1
game: mythos
title: Y3. Time is called
notes: >-
  P1 passes, but the Edge stays with P2, who has one action. P2 wins D and the tie at C, and P1 wins B: 13 to 12.
round: 3
turn: P1
edge: P2
missions: [2-M09 Behind Enemy Lines, 2-M10 Sabotage, 1-M07 I Have to Go]
P1:
  points: 8
  C: [1-009 Naruto]
  B: [1-038 Rock Lee]
P2:
  points: 4
  chakra: 3
  C: [1-009 Naruto]
  hand: [1-086 Zabuza]
moves:
  - Time is called
  - P1 passes
  - P2 plays Zabuza at D
