#import "theme.typ": *
#import "panels.typ": screen-page

#show: common
#screen-page(doc.chapter, heading(doc.chapter.heading.title))
