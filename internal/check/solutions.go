package check

import _ "embed" // for the solutions

// CupsSolution is a short C++ solution, by breadth-first search, that fits a phone.
//
//go:embed solutions/cups.cpp
var CupsSolution string

// MonksSolution is a short C++ solution that fits a phone.
//
//go:embed solutions/monks.cpp
var MonksSolution string
