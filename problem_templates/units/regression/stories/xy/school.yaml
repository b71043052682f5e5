stories:
  - id: study-time
    individual: student
    setting: A teacher recorded the time each of {n} students spent studying for a test and the student's score out of 100.
    x: {name: study time, unit: hours, range: [0, 10], step: 0.5, convert: {unit: minutes, factor: 60}}
    y: {name: test score, unit: points, range: [52, 95], most: 100, step: 1}
    direction: rises
    strengths: [strong, moderate]
    shapes: [linear, curved, gentle-curve, outlier, leverage, influential]
    bend: levels-off
    zero_makes_sense: true
    other_x: homework average
    category: favorite subject

  - id: study-two-courses
    individual: student
    setting: A college recorded the weekly study time and the exam score, out of 100, of {n} students, each taking one of two chemistry courses.
    x: {name: weekly study time, unit: hours, range: [4, 14], step: 0.5}
    y: {name: exam score, unit: points, range: [48, 95], most: 100, step: 1}
    direction: falls
    strengths: [moderate]
    shapes: [groups]
    groups: {by: course, names: [students in the basic course, students in the advanced course]}

  - id: missed-classes
    individual: student
    setting: A college instructor recorded the number of absences from class and the final exam score, out of 100, for {n} students.
    x: {name: number of absences, unit: absences, of: '{}', range: [0, 18], step: 1}
    y: {name: final exam score, unit: points, range: [45, 89], most: 100, step: 1}
    direction: falls
    strengths: [strong, moderate, weak]
    shapes: [linear, outlier, leverage, influential]
    zero_makes_sense: true
    other_x: weekly study time
    category: field of study

  - id: shoes-and-reading
    individual: child
    individuals: children
    setting: Researchers measured the shoe length and reading speed of {n} children.
    x: {name: shoe length, unit: cm, range: [17, 23], step: 0.1, convert: {unit: mm, factor: 10}}
    y: {name: reading speed, unit: words per minute, one: word per minute, range: [45, 165], step: 1}
    direction: rises
    strengths: [strong, moderate]
    shapes: [linear]
    lurking:
      name: the age of the child
      link: Older children have bigger feet and have also had more years of reading practice.
    category: favorite type of book

  - id: height-and-puzzles
    individual: child
    individuals: children
    setting: At a science fair, volunteers measured the height of each of {n} children and the time the child took to finish a jigsaw puzzle.
    x: {name: height, unit: inches, one: inch, range: [42, 61], most: 72, step: 0.5, convert: {unit: cm, factor: 2.54}}
    y: {name: puzzle time, unit: minutes, range: [7, 22], step: 0.1}
    direction: falls
    strengths: [strong, moderate]
    shapes: [linear, gentle-curve]
    bend: levels-off
    lurking:
      name: the age of the child
      link: Older children are taller and are also better at solving puzzles, so they finish sooner.
    category: eye color
    metric:
      x: {name: height, unit: cm, range: [107, 155], most: 183, step: 1, convert: {unit: mm, factor: 10}}

  - id: screens-and-sleep
    individual: student
    setting: In a survey, {n} students recorded their screen time on one day and their sleep time that night.
    x: {name: screen time, unit: hours, of: '{} of screen time', range: [2.5, 7.5], most: 24, step: 0.1, convert: {unit: minutes, factor: 60}}
    y: {name: sleep time, unit: minutes, of: '{} of sleep', range: [405, 520], step: 1}
    direction: falls
    strengths: [moderate, weak]
    shapes: [linear]
    other_x: time spent on homework
    category: type of phone
