package draw

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// chain is the game of taking one to three stones, in one row.
func chain(n int) (nodes []Node, edges []Edge) {
	for i := range n {
		nodes = append(nodes, Node{Label: digits(int64(i)), Note: digits(int64(i % 4)), Column: i, Marked: i%4 == 0})
		for to := max(0, i-3); to < i; to++ {
			edges = append(edges, Edge{From: i, To: to, Marked: to%4 == 0})
		}
	}
	return nodes, edges
}

func TestEdgesJoinTheirNodesAndGoRoundOthers(t *testing.T) {
	for n := 2; n <= 12; n += 5 {
		nodes, edges := chain(n)
		checkTidy(t, paintGraph(nodes, edges), nodes)
		boxes, _, w := placeNodes(nodes)
		for _, e := range edges {
			path := route(nodes, boxes, e, false, w)
			if !path[0].near(boxes[e.From], 8) || !path[len(path)-1].near(boxes[e.To], 8) {
				t.Errorf("%d nodes: %v does not join its nodes", n, e)
			}
			for i, b := range boxes {
				if slices.ContainsFunc(path, func(p point) bool { return p.near(b, 0) }) {
					t.Errorf("%d nodes: %v crosses node %d", n, e, i)
				}
			}
		}
	}
}

func TestOppositeEdgesKeepApart(t *testing.T) {
	nodes := []Node{{Label: "a"}, {Label: "b", Column: 1}}
	boxes, _, w := placeNodes(nodes)
	there, back := route(nodes, boxes, Edge{From: 0, To: 1}, true, w), route(nodes, boxes, Edge{From: 1, To: 0}, true, w)
	if apart := there[len(there)/2].minus(back[len(back)/2]).length(); apart < 20 {
		t.Errorf("the edges are %.0f pixels apart", apart)
	}
}

func TestEveryGridIsTidy(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 10))
	for range 8 {
		columns := 1 + r.IntN(8)
		var nodes []Node
		var edges []Edge
		for i, cell := range r.Perm(16)[:12] {
			nodes = append(nodes, Node{Label: "13,5,0", Column: cell % columns, Row: cell / columns})
			if i > 0 {
				edges = append(edges, Edge{From: r.IntN(i), To: i})
			}
		}
		checkTidy(t, paintGraph(nodes, edges), nodes)
	}
}
