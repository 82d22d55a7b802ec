format: 1
game: mythos
title: X1. The 23-22 game
notes: >-
  The Missions pay 4, 4, 5 and 7. Each player wins five of the ten scorings, and P2 wins the game.
  The scores are the rulebook's. The cards are our choice.
round: 1
missions: [2-M09 Behind Enemy Lines, 2-M10 Sabotage, 1-M07 I Have to Go, 2-M09 Behind Enemy Lines]
P1:
  chakra: 5
  hand: [1-009 Naruto, 1-038 Rock Lee, 1-086 Zabuza]
P2:
  chakra: 5
  hand: [1-009 Naruto, 1-038 Rock Lee, 1-086 Zabuza]
moves:
  # Round 1 ends 4 to 0.
  - P1 plays Naruto at D
  - P2 passes
  - P1 passes
  # Round 2 ends 8 to 4.
  - P2 plays Naruto at C
  - P1 passes
  - P2 passes
  # Round 3 ends 13 to 12.
  - P1 plays Rock Lee at B
  - P2 plays Zabuza at D
  - P1 passes
  - P2 passes
  # Round 4 ends 22 to 23.
  - P1 plays Zabuza at D
  - P2 plays Rock Lee at A
  - P1 passes
  - P2 passes
