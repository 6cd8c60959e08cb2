package dev.gavel.counterexample.rules;

import dev.gavel.counterexample.format.InputBlock;
import dev.gavel.counterexample.format.InputField;
import dev.gavel.counterexample.format.InputFormat;
import dev.gavel.counterexample.format.InputRow;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;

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
            return afterCycles(owner).isEmpty();
        }

        @Override
        public void mend(InputRow owner, Random random) {
            afterCycles(owner).stream().filter(_ -> random.nextBoolean()).forEach(InputRow::clear);
        }

        /** The edges that are on a cycle, or can be reached from one. */
        private List<InputRow> afterCycles(InputRow owner) {
            List<InputRow> all = edges.in(owner);
            Map<Long, List<InputRow>> leaving =
                    all.stream().collect(Collectors.groupingBy(edge -> edge.get(edges.from)));
            Map<Long, Long> entering = all.stream()
                    .collect(Collectors.groupingBy(edge -> edge.get(edges.to), HashMap::new, Collectors.counting()));
            Deque<Long> free = new ArrayDeque<>(leaving.keySet());
            free.removeIf(entering::containsKey);
            while (!free.isEmpty()) {
                for (InputRow edge : Objects.requireNonNullElse(leaving.remove(free.remove()), List.<InputRow>of())) {
                    if (entering.merge(edge.get(edges.to), -1L, Long::sum) == 0) free.add(edge.get(edges.to));
                }
            }
            return all.stream()
                    .filter(edge -> leaving.containsKey(edge.get(edges.from)))
                    .toList();
        }
    }
}
