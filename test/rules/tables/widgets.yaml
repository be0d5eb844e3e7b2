format: 1
library: widgets
implicit: true
prefixes: [wid]
structs:
  widBox:
    hip: HipBox
    tagless: true
    reordered: true
    fields: {w: {type: int, hip: width}, in.h: {type: int, hip: height}, d: {type: int, gap: {why: No., instead: None.}}}
functions:
  widNew: {hip: hipNew, since: "7.0", returns: int}
  widOld: {hip: hipOld, until: "7.0", returns: int}
  widOdd: {hip: hipOdd, differs: It rounds., note: it is slow., include: odd.h, returns: int}
namespaces:
  widgets: {hip: gadgets, members: [make]}
