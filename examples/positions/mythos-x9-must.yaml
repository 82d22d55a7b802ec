format: 1
game: mythos
title: X9. Must, if able
notes: >-
  Sasuke must move the others out. Zabuza goes, and nobody is asked. Naruto cannot join his namesake at the only other
  Mission, so he stays.
round: 2
missions: [2-M10 Sabotage, 1-M07 I Have to Go]
P1:
  chakra: 5
  D: [1-009 Naruto, 1-086 Zabuza]
  C: [1-010 Naruto]
  hand: [1-107 Sasuke]
moves:
  - P1 plays Sasuke at D
