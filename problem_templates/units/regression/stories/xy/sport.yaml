stories:
  - id: training-and-race-time
    individual: runner
    setting: A running club recorded the weekly training distance and the finishing time of {n} runners in a 10 km race.
    x: {name: weekly training distance, unit: km, range: [22, 70], step: 1}
    y: {name: finishing time, unit: minutes, range: [39, 62], step: 0.1, convert: {unit: seconds, factor: 60}}
    direction: falls
    strengths: [strong, moderate]
    shapes: [linear, curved, gentle-curve, outlier, leverage, influential]
    bend: levels-off
    other_x: age
    category: brand of shoe

  - id: two-race-routes
    individual: runner
    setting: At a trail race with two routes, officials recorded the weekly training distance and the finishing time of {n} runners.
    x: {name: weekly training distance, unit: km, range: [20, 65], step: 1}
    y: {name: finishing time, unit: minutes, range: [45, 105], step: 0.5}
    direction: rises
    strengths: [moderate]
    shapes: [groups]
    groups: {by: route, names: [runners on the short route, runners on the long route]}

  - id: free-throws
    individual: player
    setting: A basketball coach recorded the weekly time that each of {n} players spent on extra shooting practice and the player's success rate on free throws.
    x: {name: extra practice time, unit: hours, of: '{} of extra practice', range: [0, 5], step: 0.25, convert: {unit: minutes, factor: 60}}
    y: {name: success rate, unit: '%', change: percentage points, range: [46, 87], most: 100, step: 1}
    direction: rises
    strengths: [strong, moderate, weak]
    shapes: [linear, curved, gentle-curve, outlier]
    bend: levels-off
    zero_makes_sense: true
    other_x: number of years played
    category: playing position

  - id: golf-clothing
    individual: golfer
    setting: A golf club recorded the amount that each of {n} members spent on golf clothing last year and the member's score in the club tournament.
    x: {name: clothing bill, unit: dollars, range: [200, 700], step: 10, convert: {unit: hundreds of dollars, factor: 0.01}}
    y: {name: tournament score, unit: strokes, range: [78, 102], least: 18, step: 1}
    direction: falls
    strengths: [moderate, weak]
    shapes: [linear]
    lurking:
      name: the amount of golf a member plays
      link: Members who play often buy more golf clothing and also get more practice, so they need fewer strokes.
    category: type of membership

  - id: goals-conceded
    individual: team
    setting: A sports website recorded the number of goals allowed and the number of league points for {n} soccer teams, each over a 38-game season.
    x: {name: number of goals allowed, unit: goals, of: '{} allowed', range: [30, 76], step: 1}
    y: {name: number of league points, unit: points, of: '{}', range: [26, 84], most: 114, step: 1}
    direction: falls
    strengths: [strong, moderate]
    shapes: [linear, outlier, leverage, influential]
    other_x: number of goals scored
    category: shirt color
    metric:
      setting: A sports website recorded the number of goals conceded and the number of league points for {n} soccer teams, each over a 38-match season.
      x: {name: number of goals conceded, unit: goals, of: '{} conceded', range: [30, 76], step: 1}

  - id: tennis-serves
    individual: player
    setting: At a tennis tournament, analysts recorded the height and average serve speed of {n} players.
    x: {name: height, unit: inches, one: inch, range: [68, 79], step: 0.5, convert: {unit: cm, factor: 2.54}}
    y: {name: serve speed, unit: mph, measured_in: miles per hour, range: [102, 126], step: 0.5}
    direction: rises
    strengths: [moderate, weak]
    shapes: [linear, outlier]
    other_x: arm length
    category: brand of racket
    metric:
      x: {name: height, unit: cm, range: [172, 201], step: 1, convert: {unit: mm, factor: 10}}
      y: {name: serve speed, unit: km/h, range: [162, 204], step: 1}

  - id: launch-angle
    individual: throw
    setting: A coach used video to measure the launch angle and distance of {n} throws of a ball by one athlete.
    x: {name: launch angle, unit: degrees, range: [22, 66], most: 90, step: 1}
    y: {name: distance, unit: meters, range: [29, 41], step: 0.1}
    direction: peaks
    shapes: [arch]
