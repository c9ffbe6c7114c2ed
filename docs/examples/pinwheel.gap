# Nine tiles in a square, numbered in reading order. A move turns four of them round a corner.
A := (1,2,5,4);
B := (2,3,6,5);
C := (4,5,8,7);
D := (5,6,9,8);
