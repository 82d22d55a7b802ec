format: 1
game: shippuden
title: Z9. A Positive Attack is stopped
notes: >-
  P2 passes, P3 defends and P4 is not asked. P1 keeps the point and its Chakra. Jugo and Substitution Jutsu are our stand-ins.
P1:
  character: Naruto
  hand: [Jugo]
P2:
  character: Jiraiya
  hand: [Substitution Jutsu]
  deck: [Punch]
P3:
  character: Sakura
  hand: [Substitution Jutsu]
  deck: [Punch]
P4:
  character: Hinata
  hand: [Substitution Jutsu]
  deck: [Punch]
moves:
  - P1 plays Jugo into an Enemy point
  - P2 declines
  - P3 defends with Substitution
