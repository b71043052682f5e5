// The page elements of generator/writers/layout/elements.py. statsheet.sty is its twin.

#let paper(width, height, margin, foot, body) = {
  set page(width: width, height: height, margin: (bottom: foot, rest: margin))
  set text(font: "New Computer Modern", top-edge: 0.82em, bottom-edge: -0.28em)
  set text(hyphenate: false, overhang: false, ligatures: false, lang: "en")
  show math.equation: set text(font: "New Computer Modern Math", weight: 400)
  set par(leading: 0.15em, spacing: 0pt, linebreaks: "simple")
  set block(spacing: 0pt)
  show heading: it => it.body
  body
}

#let booklet(number, size, footer, banner, body) = {
  let end = label("end" + str(number))
  set page(
    header-ascent: 7pt,
    header: align(right, text(size, weight: "bold", banner)),
    footer-descent: 24pt - 0.82 * size,
    footer: context text(size)[
      #footer #h(1fr) Page #counter(page).display() of #counter(page).at(end).first()
    ],
  )
  counter(page).update(1)
  body
  [#metadata(none)#end]
}

// A keep, and each chunk in it, stays on one page unless it is taller than a page.
#let whole(body) = block(width: 100%, breakable: false, body)
#let keep-within(width, height, ..chunks) = context {
  let fits(body) = measure(body, width: width).height <= height
  let all = chunks.pos().join()
  if fits(all) { whole(all) } else {
    for chunk in chunks.pos() { if fits(chunk) { whole(chunk) } else { chunk } }
  }
}

#let para(size, indent, body) = block(width: 100%, inset: (left: indent), text(size, body))
#let hung(hang, label) = h(-hang) + box(width: hang, label)
#let titled(level, size, body) = {
  heading(level: level, bookmarked: level == 1, text(size, weight: "regular", body))
}

#let rule(indent, above, weight) = block(width: 100%, height: above, inset: (left: indent), {
  place(bottom, dy: -weight / 2, line(length: 100%, stroke: weight))
})

#let blank(size, before, after) = para(size, 0pt, {
  before + h(0.4em)
  box(width: 1fr, place(dy: 1.8pt, line(length: 100%, stroke: 0.4pt)))
  if after != none { h(0.4em) + after }
})

#let side-by-side(indent, widths, ..cells) = pad(left: indent, grid(columns: widths, ..cells))

#let frame(indent, width, padding, body) = pad(left: indent, {
  block(width: width, inset: padding, stroke: 0.6pt, breakable: false, body)
})

#let cells(indent, size, widths, aligns, ruled, mono, ..entries) = pad(left: indent, {
  set text(size)
  // Scaled to the width of Latin Modern Mono, which LaTeX uses.
  set text(font: "DejaVu Sans Mono", size: 0.872em, top-edge: 0.94em, bottom-edge: -0.32em) if mono
  table(
    columns: widths,
    align: aligns.map(each => each + horizon),
    stroke: if ruled { 0.4pt } else { none },
    inset: (x: 0.4 * size, y: if ruled { 0.25 * size } else { 0.05 * size }),
    ..entries,
  )
})

#let picture(indent, width, height, file, alt, ..labels) = pad(left: indent, {
  block(width: width, height: height, breakable: false, {
    set text(top-edge: "baseline", bottom-edge: "baseline")
    image(file, width: width, height: height, alt: alt)
    pdf.artifact(labels.pos().join())
  })
})

#let lettering(x, y, size, side, turn, body) = if turn {
  // Set in a wide box, so that it never wraps, and turned about the middle of its baseline.
  let words = place(dx: -300pt, block(width: 600pt, align(center, text(size, body))))
  place(bottom + left, dx: x, dy: -y, rotate(-90deg, box(width: 0pt, height: 0pt, words)))
} else {
  let shift = if side == left { 0% } else if side == right { 100% } else { 50% }
  place(bottom + side, dx: x - shift, dy: -y, text(size, body))
}
