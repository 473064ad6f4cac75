rules: [J23]
about: >
  Ana hires bandits and sends them to a mine where Ben has troops, so they halt and take nothing.
  Nor can they rob the neutral village, which no enemy holds.
dice: {price Bandit Mine bandit: [1]}
armies:
  Ana: [{name: Host, at: Bandit Mine, figure: ashigaru, models: 5, goods: {food: 5}}]
  Ben: [{name: Guards, at: South Mine, figure: ashigaru, models: 2}]
play:
  - Ana: hire Host a raider count 2
  - run
  - Ana: |
      split Robbers from Host with raider
      raid Robbers at Willow Ford
      raid Robbers at South Mine
  - run
  - Ana: raid Robbers
  - expect: {Ana: {events: [{what: road-step-failed, why: village-raid-not-enemy}, {what: road-faced}]}}
  - run
  - expect:
      Ana: {events: [{what: road-step-failed, why: village-raid-guarded}]}
      Ben: {no events: [{what: village-raid-suffered}]}
