share-of-the-rest: 'The share of the others, not of those asked about.'
