package dev.gavel.counterexample.editing;

import dev.gavel.counterexample.format.BlockSize;
import dev.gavel.counterexample.format.InputBlock;
import dev.gavel.counterexample.format.InputField;
import dev.gavel.counterexample.format.InputFormat;
import dev.gavel.counterexample.format.InputRow;
import dev.gavel.counterexample.rules.Edges;
import dev.gavel.counterexample.rules.InputRules;
import dev.gavel.counterexample.rules.ListRule;
import dev.gavel.counterexample.rules.RowRule;
import dev.gavel.counterexample.rules.SameLength;
import dev.gavel.counterexample.rules.VertexSets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes things out of an input: out of every list that their count governs, and out of the indices that name them. */
final class InputCut {
    /** What becomes of an index whose thing is gone. */
    enum Dangling {
        /** Its row goes too, as an edge does with its vertex, or a value of a permutation. */
        DROP,
        /** It names a neighbour, so that a connected graph stays so. */
        CONTRACT,
        /** It names the thing before, as in a list of parents or a range. */
        REDIRECT
    }

    /** The things that one number counts, even if only indices name them, or else the rows of lists that have no count. */
    sealed interface Dimension {
        InputBlock ownerBlock();

        int size(InputRow owner);

        record OfCount(InputField count) implements Dimension {
            @Override
            public InputBlock ownerBlock() {
                return count.block();
            }

            @Override
            public int size(InputRow owner) {
                long size = owner.get(count);
                return size < 0 || size > InputFormat.MAX_ROWS ? 0 : (int) size;
            }
        }

        /** The lists are of one length, so a cut takes the same places out of each. */
        record OfLists(SameLength lists) implements Dimension {
            @Override
            public InputBlock ownerBlock() {
                return lists.scope();
            }

            @Override
            public int size(InputRow owner) {
                return lists.lists(owner).stream().mapToInt(List::size).max().orElse(0);
            }
        }
    }

    private record ListOf(InputRow owner, InputBlock block) {}

    private final InputRules rules;

    InputCut(InputRules rules) {
        this.rules = rules;
    }

    /** The outermost first. */
    List<Dimension> dimensionsOf(InputBlock file) {
        List<Dimension> all = new ArrayList<>();
        file.blocks().forEach(block -> {
            if (block.size() instanceof BlockSize.Free) all.add(new Dimension.OfLists(asLongAs(block)));
            block.fields().stream()
                    .filter(field -> field.isCount() || !rules.indicesOf(field).isEmpty())
                    .forEach(count -> all.add(new Dimension.OfCount(count)));
        });
        return all.stream().distinct().toList();
    }

    /** The ways that can differ. */
    List<Dangling> waysToCut(Dimension dimension) {
        if (!(dimension instanceof Dimension.OfCount(var count))
                || rules.indicesOf(count).isEmpty()) {
            return List.of(Dangling.REDIRECT);
        }
        return graphOf(count).isPresent()
                ? List.of(Dangling.CONTRACT, Dangling.DROP)
                : List.of(Dangling.DROP, Dangling.REDIRECT);
    }

    /** Removes the things from {@code from} up to {@code to}, and then the rows that break a rule for it. */
    void cut(InputRow input, InputRow owner, Dimension dimension, int from, int to, Dangling way) {
        BitSet gone = new BitSet();
        gone.set(from, to);
        switch (dimension) {
            case Dimension.OfLists(var lists) ->
                lists.blocks()
                        .forEach(list -> owner.rowsOf(list.parent()).forEach(holder -> remove(holder, list, gone, 0)));
            case Dimension.OfCount(var count) -> cut(owner, count, gone, way);
        }
        for (ListRule rule : rules.lists()) {
            if (!(rule instanceof RowRule ofRows)) continue;
            input.rowsOf(rule.scope()).forEach(each -> drop(ofRows.offenders(each), null));
        }
    }

    private void cut(InputRow owner, InputField count, BitSet gone, Dangling way) {
        int size = new Dimension.OfCount(count).size(owner);
        List<InputRow> dangling = new ArrayList<>();
        List<InputField> indices = rules.indicesOf(count);
        if (!indices.isEmpty()) renumber(owner, count, gone, way, dangling);
        count.block().blocks().filter(block -> count.equals(block.count())).forEach(block -> {
            boolean dropsItself = way != Dangling.REDIRECT
                    && indices.stream().anyMatch(index -> index.block().equals(block));
            if (dropsItself) return;
            for (InputRow holder : owner.rowsOf(block.parent())) {
                remove(holder, block, gone, holder.list(block).size() - size);
            }
        });
        owner.set(count, owner.get(count) - gone.cardinality());
        drop(dangling, count);
    }

    private void renumber(InputRow owner, InputField count, BitSet gone, Dangling way, List<InputRow> dangling) {
        int size = new Dimension.OfCount(count).size(owner);
        int[] renumbered = new int[size];
        for (int thing = 0, kept = 0; thing < size; thing++) {
            renumbered[thing] = gone.get(thing) ? Math.max(0, kept - 1) : kept++;
        }
        if (way == Dangling.CONTRACT) {
            graphOf(count)
                    .filter(edges -> edges.areWithin(owner))
                    .ifPresent(edges -> contract(owner, edges, gone, renumbered, dangling));
        }
        for (InputField index : rules.indicesOf(count)) {
            int first = rules.range(index).firstIndex();
            for (InputRow row : owner.rowsOf(index.block())) {
                long thing = row.get(index) - first;
                if (thing < 0 || thing >= size) continue;
                if (way == Dangling.DROP && gone.get((int) thing) && !row.equals(owner)) dangling.add(row);
                row.set(index, (long) renumbered[(int) thing] + first);
            }
        }
    }

    /** Merges each vertex that goes into a neighbour, and gives up the edge between them. */
    private static void contract(InputRow owner, Edges edges, BitSet gone, int[] renumbered, List<InputRow> used) {
        VertexSets sets = new VertexSets(renumbered.length);
        for (InputRow edge : edges.in(owner)) {
            int one = sets.find(edges.end(edge, edges.from()));
            int other = sets.find(edges.end(edge, edges.to()));
            if ((gone.get(one) && sets.join(one, other)) || (gone.get(other) && sets.join(other, one))) used.add(edge);
        }
        gone.stream().forEach(vertex -> renumbered[vertex] = renumbered[sets.find(vertex)]);
    }

    /** @param settled a count that has been lowered already */
    private void drop(List<InputRow> rows, @Nullable InputField settled) {
        Map<ListOf, BitSet> places = new LinkedHashMap<>();
        for (InputRow row : rows) {
            InputBlock list = row.block().isForTag() ? row.block().parent() : row.block();
            if (list.isFile()) continue;
            places.computeIfAbsent(new ListOf(row.enclosing(list.parent()), list), _ -> new BitSet())
                    .set(row.index());
        }
        places.forEach((list, gone) -> {
            InputField count = list.block().count();
            // A count from further out governs other lists too, which cannot all lose the same rows.
            if (count == null
                    || count.equals(settled)
                    || !count.block().equals(list.owner().block())) {
                remove(list.owner(), list.block(), gone, 0);
            } else {
                cut(list.owner(), count, gone, Dangling.REDIRECT);
            }
        });
    }

    /** @param offset where in the list the first thing is; -1 in one that leaves out the first vertex */
    private static void remove(InputRow owner, InputBlock block, BitSet gone, int offset) {
        List<InputRow> rows = owner.list(block);
        int shift = Math.max(Math.min(offset, 0), -gone.nextSetBit(0));
        List<InputRow> kept = IntStream.range(0, rows.size())
                .filter(place -> !gone.get(place - shift))
                .mapToObj(rows::get)
                .toList();
        rows.clear();
        rows.addAll(kept);
        owner.number(block);
    }

    /** The block's list alone, unless others must be as long. */
    private SameLength asLongAs(InputBlock block) {
        return rules.lists().stream()
                .flatMap(rule -> rule instanceof SameLength same ? Stream.of(same) : Stream.empty())
                .filter(same -> same.blocks().contains(block))
                .findFirst()
                .orElse(new SameLength(block.parent(), List.of(block)));
    }

    private Optional<Edges> graphOf(InputField count) {
        return rules.lists().stream()
                .flatMap(rule -> rule instanceof Edges.Connected(var edges) ? Stream.of(edges) : Stream.empty())
                .filter(edges -> edges.vertices().equals(count))
                .findFirst();
    }
}
