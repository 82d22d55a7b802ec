format: 1
game: shippuden
title: Z10. An Attack, with one Weakness left
notes: >-
  P2 defends. P3 discards and gains the last Weakness, and P4 only discards. Substitution Jutsu is our stand-in.
stacks: { weakness: 1 }
P1:
  character: Naruto
  hand: [Danzo]
P2:
  character: Jiraiya
  hand: [Substitution Jutsu]
  deck: [Punch]
P3:
  character: Sakura
  hand: [Punch, Vulnerability]
P4:
  character: Hinata
  hand: [Punch, Vulnerability]
moves:
  - P1 plays Danzo
  - P2 defends with Substitution
  - P3 chooses Vulnerability
  - P4 chooses Vulnerability
