# What is meant where none is named.
unit: regression
course: ap
