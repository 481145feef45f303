parameters: {gutter: 12}
