package draw

import (
	"image/color"
	"sync"
)

// An ink is one of the first colours of the palette. The rest are mixtures, for smooth edges.
type ink uint8

const (
	paper ink = iota
	dark
	white
	muted
	green // the winning move, the goal, what is marked
	blue  // moves already made
	teal  // pairs
	faint
	stone
	shade
	mint
	ice
	skin
	blush
	saffron
	rust
	crimson
	gold
	cola
	inks
)

var rgb = [inks]uint32{
	paper: 0xfbf4e4, dark: 0x33271f, white: 0xffffff, muted: 0x756857, green: 0x1b7f43,
	blue: 0x3563b8, teal: 0x14697a, faint: 0xeee1c4, stone: 0xdad4c8, shade: 0xc9c2b4,
	mint: 0xd3efcd, ice: 0xd2e9ee, skin: 0xffdab4, blush: 0xf7a58c, saffron: 0xf59b23,
	rust: 0xcf6417, crimson: 0xb32d2e, gold: 0xffd45c, cola: 0x9c4a21,
}

// opaque is the cover of a pixel that is wholly inside a shape; 0 is wholly outside.
const opaque = 8

// blends gives the index that results from laying an ink, with some cover, over an index.
type blends [inks][opaque + 1][256]uint8

var palette = sync.OnceValues(func() (color.Palette, *blends) {
	var colours []color.NRGBA
	for _, v := range rgb {
		colours = append(colours, color.NRGBA{uint8(v >> 16), uint8(v >> 8), uint8(v), 255})
	}
	// Take the mixtures that are worst served first, until the palette is full.
	for _, tolerance := range []int{24, 16, 12, 8} {
		for a := range inks {
			for b := a + 1; b < inks; b++ {
				for cover := 1; cover < opaque && len(colours) < 256; cover++ {
					m := mix(colours[a], colours[b], cover)
					if _, off := nearest(colours, m); off > tolerance*tolerance {
						colours = append(colours, m)
					}
				}
			}
		}
	}
	p, table := make(color.Palette, len(colours)), new(blends)
	for i, under := range colours {
		p[i] = under
		for k := range inks {
			for cover := range opaque + 1 {
				table[k][cover][i], _ = nearest(colours, mix(under, colours[k], cover))
			}
		}
	}
	for k := range inks {
		for i := range 256 {
			table[k][opaque][i] = uint8(k) // whole, as solid spans are copied from it
		}
	}
	return p, table
})

func mix(under, over color.NRGBA, cover int) color.NRGBA {
	part := func(a, b uint8) uint8 { return uint8((int(a)*(opaque-cover) + int(b)*cover) / opaque) }
	return color.NRGBA{part(under.R, over.R), part(under.G, over.G), part(under.B, over.B), 255}
}

// nearest returns the index of the closest colour, and the square of its distance.
func nearest(colours []color.NRGBA, want color.NRGBA) (index uint8, off int) {
	off = 1 << 30
	for i, c := range colours {
		r, g, b := int(c.R)-int(want.R), int(c.G)-int(want.G), int(c.B)-int(want.B)
		if d := r*r + g*g + b*b; d < off {
			index, off = uint8(i), d
		}
	}
	return index, off
}
