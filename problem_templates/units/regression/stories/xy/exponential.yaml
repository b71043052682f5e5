stories:
  - id: yeast-growth
    individual: flask
    setting: A biologist started {n} flasks of yeast in the same way, and recorded the growing time and yeast concentration of each.
    x: {name: growing time, unit: hours, range: [1, 14], step: 0.5}
    y: {name: yeast concentration, unit: mg/L, range: [14, 480], step: 1}
    direction: rises
    shapes: [exponential]

  - id: duckweed-cover
    individual: tank
    setting: A botanist put a little duckweed into each of {n} tanks, and later recorded the growing time and the area covered.
    x: {name: growing time, unit: days, range: [2, 26], step: 1}
    y: {name: covered area, unit: square centimeters, range: [22, 640], step: 1}
    direction: rises
    shapes: [exponential]

  - id: video-views
    individual: reading
    setting: After a news site featured a video, its maker took {n} readings of the elapsed time and the viewing rate.
    x: {name: elapsed time, unit: hours, range: [2, 30], step: 1}
    y: {name: viewing rate, unit: views per hour, one: view per hour, range: [160, 7500], step: 1}
    direction: rises
    shapes: [exponential]

  - id: long-investments
    individual: account
    setting: A bank recorded the age and value of {n} investment accounts, each opened with the same deposit and then left alone.
    x: {name: age, unit: years, range: [2, 36], step: 1}
    y: {name: value, unit: dollars, range: [580, 8200], step: 10}
    direction: rises
    shapes: [exponential]

  - id: light-in-a-lake
    individual: reading
    setting: A diver took {n} readings of the depth and the light level in a lake.
    x: {name: depth, unit: meters, range: [1, 16], step: 0.5}
    y: {name: light level, unit: lux, one: lux, range: [220, 8400], step: 10}
    direction: falls
    shapes: [exponential]

  - id: capacitor-voltage
    individual: reading
    setting: As a capacitor discharged, a physics class took {n} readings of the discharge time and the voltage.
    x: {name: discharge time, unit: seconds, range: [2, 30], step: 1}
    y: {name: voltage, unit: volts, range: [1.2, 22], step: 0.1}
    direction: falls
    shapes: [exponential]

  - id: used-vans
    individual: van
    setting: An auction house recorded the age and sale price of {n} vans of one model.
    x: {name: age, unit: years, range: [1, 15], step: 0.5}
    y: {name: sale price, unit: dollars, range: [2000, 29000], step: 50}
    direction: falls
    shapes: [exponential]

  - id: vitamin-in-juice
    individual: carton
    setting: A food scientist recorded the storage time and vitamin C level of {n} opened cartons of orange juice.
    x: {name: storage time, unit: days, range: [1, 25], step: 1}
    y: {name: vitamin C level, unit: mg/L, range: [32, 460], step: 1}
    direction: falls
    shapes: [exponential]
