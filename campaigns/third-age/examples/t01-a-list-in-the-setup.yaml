rules: [T1]
about: A list that the setup gives for an army is checked too.
armies: {Ana: [{name: Hares, at: Home, points: 250, muster: {points: 260}}], Ben: [{name: Wolves, at: Heath}]}
refused: [{rule: T1, points: 260, size: 250}]
