# Each entry is printed in the key, after the wrong option or wrong value that it explains.
values-not-ranked: 'The values themselves used in place of their ranks.'
ranked-opposite-ways: 'One variable ranked upward and the other downward.'
