package dev.gavel.counterexample.rules;

import static dev.gavel.counterexample.format.TokenLines.NO_NUMBER;

import dev.gavel.counterexample.format.InputBlock;
import dev.gavel.counterexample.format.InputField;
import dev.gavel.counterexample.format.InputRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** The rules on a field that fills a grid: a list in each of some lines. */
final class GridRules {
    private GridRules() {}

    /** Some of a grid's cells. */
    enum Area {
        DIAGONAL,
        BORDER;

        List<InputRow> of(List<List<InputRow>> grid) {
            List<InputRow> cells = new ArrayList<>();
            for (int line = 0; line < grid.size(); line++) {
                List<InputRow> row = grid.get(line);
                if (this == DIAGONAL) {
                    if (line < row.size()) cells.add(row.get(line));
                } else if (line == 0 || line == grid.size() - 1 || row.isEmpty()) {
                    cells.addAll(row);
                } else {
                    cells.addAll(List.of(row.getFirst(), row.getLast()));
                }
            }
            return cells;
        }
    }

    /**
     * All of an area has one value, as the wall around a maze does.
     *
     * @param value {@code NO_NUMBER} until a test has shown it
     */
    record Constant(InputBlock scope, InputField field, Area area, long value) implements ListRule {
        @Override
        public boolean holds(InputRow owner) {
            return area.of(grid(owner, field)).stream().allMatch(cell -> cell.get(field) == value);
        }

        @Override
        public void mend(InputRow owner, Random random) {
            area.of(grid(owner, field)).forEach(cell -> cell.set(field, value));
        }

        @Override
        public Optional<ListRule> including(InputRow owner) {
            List<InputRow> cells = value == NO_NUMBER ? area.of(grid(owner, field)) : List.of();
            ListRule known = cells.isEmpty()
                    ? this
                    : new Constant(scope, field, area, cells.getFirst().get(field));
            return Optional.of(known).filter(rule -> rule.holds(owner));
        }
    }

    /** The grid is a square that is its own mirror image, as a table of distances is. */
    record Symmetric(InputBlock scope, InputField field) implements ListRule {
        @Override
        public boolean holds(InputRow owner) {
            List<List<InputRow>> grid = grid(owner, field);
            if (!isSquare(grid)) return false;
            for (int i = 0; i < grid.size(); i++) {
                for (int j = 0; j < i; j++) {
                    if (grid.get(i).get(j).get(field) != grid.get(j).get(i).get(field)) return false;
                }
            }
            return true;
        }

        @Override
        public void mend(InputRow owner, Random random) {
            List<List<InputRow>> grid = grid(owner, field);
            for (int i = 0; i < grid.size() && isSquare(grid); i++) {
                for (int j = 0; j < i; j++)
                    grid.get(i).get(j).set(field, grid.get(j).get(i).get(field));
            }
        }

        private static boolean isSquare(List<List<InputRow>> grid) {
            return grid.stream().allMatch(row -> row.size() == grid.size());
        }
    }

    private static List<List<InputRow>> grid(InputRow owner, InputField field) {
        return owner.list(field.block().parent()).stream()
                .map(line -> line.list(field.block()))
                .toList();
    }
}
