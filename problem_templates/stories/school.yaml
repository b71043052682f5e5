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
