package dev.gavel.counterexample.rules;

import dev.gavel.counterexample.format.InputBlock;
import dev.gavel.counterexample.format.InputField;
import dev.gavel.counterexample.format.InputFormat;
import dev.gavel.counterexample.format.InputRow;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Two fields that are the ends of a graph's edges, and the rules that the graph may keep.
 *
 * @param first the number of the first vertex
 */
public record Edges(InputField vertices, InputField from, InputField to, int first) {
    public List<InputRow> in(InputRow owner) {
        return owner.rowsOf(from.block());
    }

    /** The vertex at one end of an edge, from 0. */
    public int end(InputRow edge, InputField end) {
        return (int) (edge.get(end) - first);
    }

    /** Whether every end is a vertex, of a graph that is not too big to walk. */
    public boolean areWithin(InputRow owner) {
        long size = owner.get(vertices);
        return size >= 0
                && size <= InputFormat.MAX_ROWS
                && in(owner).stream()
                        .allMatch(edge -> Math.min(edge.get(from), edge.get(to)) >= first
                                && Math.max(edge.get(from), edge.get(to)) < size + first);
    }

    /** With an edge fewer than vertices, this makes a tree. */
    public record Connected(Edges edges) implements ListRule {
        @Override
        public InputBlock scope() {
            return edges.vertices.block();
        }

        @Override
        public boolean holds(InputRow owner) {
            int size = edges.in(owner).size();
            return owner.get(edges.vertices) <= size + 1
                    && edges.areWithin(owner)
                    && size - spare(owner).size() >= owner.get(edges.vertices) - 1;
        }

        @Override
        public void mend(InputRow owner, Random random) {
            int size = edges.in(owner).size();
            if (owner.get(edges.vertices) > size + 1) owner.set(edges.vertices, size + 1);
            else if (edges.areWithin(owner)) spare(owner).forEach(InputRow::clear);
        }

        /** The edges that join nothing new. */
        private List<InputRow> spare(InputRow owner) {
            VertexSets sets = new VertexSets((int) owner.get(edges.vertices));
            List<InputRow> spare = new ArrayList<>();
            for (InputRow edge : edges.in(owner)) {
                if (!sets.join(edges.end(edge, edges.from), edges.end(edge, edges.to))) spare.add(edge);
            }
            return spare;
        }
    }

    /** No walk along the edges, each from its first end to its second, comes back. */
    record Acyclic(Edges edges) implements ListRule {
        @Override
        public InputBlock scope() {
            return edges.vertices.block();
        }

        @Override
        public boolean holds(InputRow owner) {
            return edges.areWithin(owner) && afterCycles(owner).isEmpty();
        }

        @Override
        public void mend(InputRow owner, Random random) {
            if (!edges.areWithin(owner)) owner.clear();
            else afterCycles(owner).stream().filter(_ -> random.nextBoolean()).forEach(InputRow::clear);
        }

        /** The edges that are on a cycle, or can be reached from one. */
        private List<InputRow> afterCycles(InputRow owner) {
            List<InputRow> all = edges.in(owner);
            int[] entering = new int[(int) owner.get(edges.vertices)];
            // Each vertex's leaving edges as a linked list, by their places plus one.
            int[] lastLeaving = new int[entering.length];
            int[] earlier = new int[all.size()];
            for (int i = 0; i < all.size(); i++) {
                int from = edges.end(all.get(i), edges.from);
                entering[edges.end(all.get(i), edges.to)]++;
                earlier[i] = lastLeaving[from];
                lastLeaving[from] = i + 1;
            }
            Deque<Integer> free = new ArrayDeque<>();
            IntStream.range(0, entering.length).filter(v -> entering[v] == 0).forEach(free::add);
            while (!free.isEmpty()) {
                for (int edge = lastLeaving[free.remove()]; edge > 0; edge = earlier[edge - 1]) {
                    int to = edges.end(all.get(edge - 1), edges.to);
                    if (--entering[to] == 0) free.add(to);
                }
            }
            return all.stream()
                    .filter(edge -> entering[edges.end(edge, edges.from)] > 0)
                    .toList();
        }
    }
}
