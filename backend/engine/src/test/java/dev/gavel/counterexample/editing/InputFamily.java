package dev.gavel.counterexample.editing;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Kinds of input, each with a generator and a strict validator that know nothing of the code under test. */
enum InputFamily {
    LIST_AND_A_NUMBER_UP_TO_ITS_LENGTH {
        @Override
        String make(Random random, int n) {
            return n + " " + random.nextInt(1, n + 1) + "\n" + line(n, _ -> random.nextInt(-50, 1000));
        }

        @Override
        void read(Lines in) {
            long[] head = in.numbers(2, 1, MAX);
            require(head[1] <= head[0]);
            in.numbers(head[0], -50, 999);
        }
    },
    SORTED_POINTS_AND_RANGES {
        @Override
        String make(Random random, int n) {
            int queries = random.nextInt(1, n + 3);
            return n + "\n" + line(n, i -> 5 * i + random.nextInt(5)) + queries + "\n"
                    + lines(queries, _ -> {
                        int left = random.nextInt(1, n + 1);
                        return left + " " + random.nextInt(left, n + 1);
                    });
        }

        @Override
        void read(Lines in) {
            long n = in.numbers(1, 1, MAX)[0];
            long[] points = in.numbers(n, 0, MAX);
            for (int i = 1; i < n; i++) require(points[i - 1] < points[i]);
            for (long left = in.numbers(1, 1, MAX)[0]; left > 0; left--) {
                long[] range = in.numbers(2, 1, n);
                require(range[0] <= range[1]);
            }
        }
    },
    PERMUTATION {
        @Override
        String make(Random random, int n) {
            return n + "\n" + line(n, shuffled(random, n)::get);
        }

        @Override
        void read(Lines in) {
            long n = in.numbers(1, 1, MAX)[0];
            require(Arrays.stream(in.numbers(n, 1, n)).distinct().count() == n);
        }
    },
    TREE_WITH_WEIGHTS {
        @Override
        String make(Random random, int n) {
            List<Integer> names = shuffled(random, n);
            return n + "\n" + line(n, _ -> random.nextInt(1000))
                    + lines(n - 1, i -> names.get(i + 1) + " " + names.get(random.nextInt(i + 1)));
        }

        @Override
        void read(Lines in) {
            long n = in.numbers(1, 2, MAX)[0];
            in.numbers(n, 0, 999);
            readConnectedGraph(in, n, n - 1, 1);
        }
    },
    LIST_OF_PARENTS {
        @Override
        String make(Random random, int n) {
            return n + "\n" + line(n - 1, i -> random.nextInt(1, i + 2));
        }

        @Override
        void read(Lines in) {
            long n = in.numbers(1, 2, MAX)[0];
            long[] parents = in.numbers(n - 1, 1, n);
            for (int i = 0; i < n - 1; i++) require(parents[i] <= i + 1);
        }
    },
    CONNECTED_GRAPH_FROM_ZERO {
        @Override
        String make(Random random, int n) {
            List<Integer> names = shuffled(random, n);
            Set<Set<Integer>> seen = new HashSet<>();
            List<String> edges = new ArrayList<>();
            for (int i = 1; i < n + random.nextInt(2) * n; i++) {
                int one = i < n ? i : random.nextInt(1, n);
                int other = random.nextInt(one);
                if (seen.add(Set.of(one, other))) edges.add((names.get(one) - 1) + " " + (names.get(other) - 1));
            }
            Collections.shuffle(edges, random);
            return n + " " + edges.size() + "\n" + lines(edges.size(), edges::get);
        }

        @Override
        void read(Lines in) {
            long[] head = in.numbers(2, 1, MAX);
            readConnectedGraph(in, head[0], head[1], 0);
        }
    },
    MAZE {
        @Override
        String make(Random random, int n) {
            int rows = 2 + random.nextInt(1 + (int) Math.sqrt(n));
            int columns = 2 + random.nextInt(2 + (int) Math.sqrt(n));
            StringBuilder cells = new StringBuilder();
            for (int i = 0; i < rows * columns; i++) cells.append(random.nextInt(3) == 0 ? '#' : '.');
            cells.setCharAt(random.nextInt(cells.length()), 'S');
            return rows + " " + columns + "\n" + lines(rows, i -> cells.substring(i * columns, (i + 1) * columns));
        }

        @Override
        void read(Lines in) {
            long[] head = in.numbers(2, 2, MAX);
            String cells = "";
            for (int i = 0; i < head[0]; i++) cells += in.matching("[.#S]{" + head[1] + "}");
            require(cells.contains("S") && cells.indexOf('S') == cells.lastIndexOf('S'));
        }
    },
    SEVERAL_CASES {
        @Override
        String make(Random random, int n) {
            int cases = 1 + random.nextInt(n);
            return cases + "\n"
                    + lines(cases, _ -> {
                        int length = random.nextInt(1, 9);
                        return length + "\n" + line(length, _ -> random.nextInt(1, 100))
                                + "ab".repeat(length).substring(length);
                    });
        }

        @Override
        void read(Lines in) {
            for (long left = in.numbers(1, 1, MAX)[0]; left > 0; left--) {
                long length = in.numbers(1, 1, 8)[0];
                in.numbers(length, 1, 99);
                in.matching("[ab]{" + length + "}");
            }
        }
    },
    CASES_UNTIL_ZERO {
        @Override
        String make(Random random, int n) {
            return lines(n, _ -> {
                        int length = random.nextInt(1, 6);
                        return length + "\n"
                                + lines(length, _ -> random.nextInt(100) + " " + random.nextInt(100))
                                        .strip();
                    })
                    + "0\n";
        }

        @Override
        void read(Lines in) {
            for (long length = in.numbers(1, 1, 5)[0]; length > 0; length = in.numbers(1, 0, 5)[0]) {
                for (int i = 0; i < length; i++) in.numbers(2, 0, 99);
            }
        }
    },
    QUERIES_THAT_REMOVE_WHAT_WAS_ADDED {
        @Override
        String make(Random random, int n) {
            List<Integer> bag = new ArrayList<>();
            return (n + 1) + "\n"
                    + lines(n, _ -> {
                        if (random.nextInt(4) == 0) return "ask";
                        if (!bag.isEmpty() && random.nextBoolean()) return "remove " + bag.removeFirst();
                        bag.add(random.nextInt(1, 1000));
                        return "add " + bag.getLast();
                    })
                    + "ask\n";
        }

        @Override
        void read(Lines in) {
            List<String> bag = new ArrayList<>();
            boolean asked = false;
            for (long left = in.numbers(1, 1, MAX)[0]; left > 0; left--) {
                String[] query = in.matching("ask|(add|remove) [1-9]\\d{0,2}").split(" ", -1);
                asked |= query.length == 1;
                if (query.length > 1) require(query[0].equals("add") ? bag.add(query[1]) : bag.remove(query[1]));
            }
            require(asked);
        }
    },
    TRIANGLE {
        @Override
        String make(Random random, int n) {
            int rows = 1 + (int) Math.sqrt(n) + random.nextInt(2);
            return rows + "\n"
                    + lines(rows, i -> line(i + 1, _ -> random.nextInt(100)).strip());
        }

        @Override
        void read(Lines in) {
            long rows = in.numbers(1, 1, MAX)[0];
            for (int i = 1; i <= rows; i++) in.numbers(i, 0, 99);
        }
    },
    TIMES_AND_PRICES {
        @Override
        String make(Random random, int n) {
            return n + "\n"
                    + lines(
                            n,
                            _ -> "%02d:%02d %d.%02d"
                                    .formatted(
                                            random.nextInt(24),
                                            random.nextInt(60),
                                            random.nextInt(50),
                                            random.nextInt(100)));
        }

        @Override
        void read(Lines in) {
            for (long left = in.numbers(1, 1, MAX)[0]; left > 0; left--)
                in.matching("([01]\\d|2[0-3]):[0-5]\\d [1-4]?\\d\\.\\d\\d");
        }
    },
    GRID_OF_DIGITS {
        @Override
        String make(Random random, int n) {
            int columns = 1 + random.nextInt(9);
            return n + " " + columns + "\n"
                    + lines(n, _ -> line(columns, _ -> random.nextInt(1, 10)).replaceAll("\\s", ""));
        }

        @Override
        void read(Lines in) {
            long[] head = in.numbers(2, 1, MAX);
            for (int i = 0; i < head[0]; i++) in.matching("[1-9]{" + head[1] + "}");
        }
    },
    PAIRS_UNTIL_ZEROS {
        @Override
        String make(Random random, int n) {
            return lines(
                            n,
                            _ -> random.nextBoolean()
                                    ? "0 " + random.nextInt(1, 9)
                                    : random.nextInt(1, 9) + " " + random.nextInt(9))
                    + "0 0\n";
        }

        @Override
        void read(Lines in) {
            while (!in.matching("\\d \\d").equals("0 0")) require(!in.left.isEmpty());
        }
    },
    PARENTS_IN_ANY_ORDER {
        @Override
        String make(Random random, int n) {
            List<Integer> names = shuffled(random, n);
            int[] parents = new int[n];
            for (int i = 1; i < n; i++) parents[names.get(i) - 1] = names.get(random.nextInt(i));
            return n + "\n" + line(n, i -> parents[i]);
        }

        @Override
        void read(Lines in) {
            long n = in.numbers(1, 2, MAX)[0];
            long[] parents = in.numbers(n, 0, n);
            require(Arrays.stream(parents).filter(parent -> parent == 0).count() == 1);
            for (long vertex : parents) {
                for (int steps = 0; vertex > 0; vertex = parents[(int) vertex - 1]) require(steps++ < n);
            }
        }
    },
    TABLE_OF_DISTANCES {
        @Override
        String make(Random random, int n) {
            int size = 2 + (int) Math.sqrt(n) + random.nextInt(-1, 2);
            int[] places = random.ints(size, 0, 500).toArray();
            return size + "\n"
                    + lines(
                            size,
                            i -> line(size, j -> Math.abs(places[i] - places[j]))
                                    .strip());
        }

        @Override
        void read(Lines in) {
            long[][] table = new long[(int) in.numbers(1, 2, MAX)[0]][];
            for (int i = 0; i < table.length; i++) {
                table[i] = in.numbers(table.length, 0, 499);
                for (int j = 0; j <= i; j++) require(table[i][j] == (i == j ? 0 : table[j][i]));
            }
        }
    },
    WALLED_PICTURE_WITH_NO_SIZES {
        @Override
        String make(Random random, int n) {
            int inner = 1 + random.nextInt(8);
            String wall = "#".repeat(inner + 2) + "\n";
            return wall
                    + lines(
                            n,
                            _ -> "#"
                                    + line(inner, _ -> random.nextInt(3) == 0 ? "#" : ".")
                                            .replaceAll("\\s", "") + "#")
                    + wall;
        }

        @Override
        void read(Lines in) {
            String wall = in.matching("#{3,}");
            while (in.left.size() > 1) in.matching("#[.#]{" + (wall.length() - 2) + "}#");
            in.matching(wall);
        }
    },
    TWO_STRINGS_OF_ONE_LENGTH {
        @Override
        String make(Random random, int n) {
            return lines(2, _ -> line(n, _ -> (char) random.nextInt('a', 'e')).replaceAll("\\s", ""));
        }

        @Override
        void read(Lines in) {
            in.matching("[a-d]{" + in.matching("[a-d]+").length() + "}");
        }
    },
    NAMES_AND_MESSAGES_BETWEEN_THEM {
        @Override
        String make(Random random, int n) {
            List<String> names = IntStream.range(0, n)
                    .mapToObj(_ -> Integer.toString(random.nextInt(20_000), 26))
                    .toList();
            List<String> spelled = names.stream()
                    .map(name -> name.replaceAll("\\d", "z"))
                    .distinct()
                    .toList();
            int messages = 1 + random.nextInt(n);
            IntFunction<String> any = _ -> spelled.get(random.nextInt(spelled.size()));
            return spelled.size() + " " + messages + "\n" + lines(spelled.size(), spelled::get)
                    + lines(messages, i -> any.apply(i) + " " + any.apply(i));
        }

        @Override
        void read(Lines in) {
            long[] head = in.numbers(2, 1, MAX);
            Set<String> names = new HashSet<>();
            for (int i = 0; i < head[0]; i++) require(names.add(in.matching("[a-z]+")));
            for (int i = 0; i < head[1]; i++)
                require(names.containsAll(List.of(in.matching("[a-z]+ [a-z]+").split(" ", -1))));
        }
    },
    SHARES_OF_A_TOTAL {
        @Override
        String make(Random random, int n) {
            int[] shares = random.ints(n, 0, 100).toArray();
            return n + " " + (Arrays.stream(shares).sum() + random.nextInt(50)) + "\n" + line(n, i -> shares[i]);
        }

        @Override
        void read(Lines in) {
            long[] head = in.numbers(2, 0, MAX);
            require(Arrays.stream(in.numbers(head[0], 0, 99)).sum() <= head[1]);
        }
    };

    private static final long MAX = 1_000_000;

    /** An input of about this size, which is at least 2. */
    abstract String make(Random random, int n);

    abstract void read(Lines in);

    boolean accepts(String input) {
        Lines lines = new Lines(new ArrayDeque<>(input.lines().toList()));
        try {
            read(lines);
            return input.endsWith("\n") && lines.left.isEmpty();
        } catch (IllegalArgumentException _) {
            return false;
        }
    }

    record Lines(Deque<String> left) {
        String matching(String pattern) {
            require(!left.isEmpty() && left.peek().matches(pattern));
            return left.remove();
        }

        long[] numbers(long count, long min, long max) {
            long[] numbers = Arrays.stream(matching(".*").split(" ", -1))
                    .mapToLong(Long::parseLong)
                    .toArray();
            require(numbers.length == count && Arrays.stream(numbers).allMatch(each -> each >= min && each <= max));
            return numbers;
        }
    }

    private static void readConnectedGraph(Lines in, long vertices, long edges, int first) {
        Set<Set<Long>> seen = new HashSet<>();
        int[] parts = IntStream.range(0, (int) vertices).toArray();
        for (int i = 0; i < edges; i++) {
            long[] edge = in.numbers(2, first, vertices - 1 + first);
            require(edge[0] != edge[1] && seen.add(Set.of(edge[0], edge[1])));
            int from = parts[(int) edge[0] - first];
            int to = parts[(int) edge[1] - first];
            Arrays.setAll(parts, vertex -> parts[vertex] == from ? to : parts[vertex]);
        }
        require(Arrays.stream(parts).distinct().count() == 1);
    }

    private static void require(boolean condition) {
        if (!condition) throw new IllegalArgumentException();
    }

    private static List<Integer> shuffled(Random random, int n) {
        List<Integer> numbers =
                new ArrayList<>(IntStream.rangeClosed(1, n).boxed().toList());
        Collections.shuffle(numbers, random);
        return numbers;
    }

    private static String line(int count, IntFunction<Object> token) {
        return IntStream.range(0, count)
                .mapToObj(i -> token.apply(i).toString())
                .collect(joining(" ", "", "\n"));
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(i -> line.apply(i) + "\n").collect(joining());
    }
}
