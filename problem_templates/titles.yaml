# What a sheet and its sections are called, where no plan names them.
# Each kind of sheet has a title for one part, for one unit, for several units, and for none.
part_worksheet: 'Part {number}: {title}'
parts_worksheet: 'Parts {numbers}: {title}'
unit_worksheet: '{short_title} worksheet'
units_worksheet: 'Review: {titles}'
worksheet: Worksheet
part_quiz: 'Quiz: {title}'
unit_quiz: '{short_title} quiz'
units_quiz: 'Quiz: {titles}'
quiz: Quiz
part_exam: 'Exam: {title}'
unit_exam: 'Exam: {title}'
units_exam: 'Exam: {titles}'
exam: Exam
review: Review
warm_up: Warm-up
many_units: Statistics
key_ideas: Key ideas
part_section: '{section}: {title}'
example: Worked example
more_practice: More practice
not_choices: Written questions
reference: Reference sheet
simulated: Data are simulated.
simulated_besides: Other data are simulated.
simulated_but_ours: Data are simulated, apart from our own.
source: 'Source: {credit}.'
