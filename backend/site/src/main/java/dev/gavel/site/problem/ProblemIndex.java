package dev.gavel.site.problem;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingLong;
import static java.util.Comparator.naturalOrder;
import static java.util.Comparator.nullsLast;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.ibm.icu.text.CollationKey;
import com.ibm.icu.text.Collator;
import dev.gavel.packaging.Difficulty;
import dev.gavel.site.platform.translation.Messages;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Every problem at one moment, hidden ones too, sorted beforehand, or for a reader's language when first asked. */
final class ProblemIndex {
    /**
     * A problem with its words as {@link SearchText} has them.
     *
     * @param titles in every language
     * @param text what a search looks in
     */
    private record Item(Problem problem, List<String> titles, String text) {
        static Item of(Problem problem) {
            List<String> titles = Stream.concat(Stream.of(problem.title()), problem.translatedTitles().all().stream())
                    .map(SearchText::of)
                    .toList();
            String rest = SearchText.of(problem.slug() + " " + String.join(" ", problem.tags()));
            return new Item(problem, titles, String.join(" ", titles) + " " + rest);
        }

        boolean hasAll(List<String> words) {
            for (String word : words) {
                if (!text.contains(word)) return false;
            }
            return true;
        }
    }

    /** All that decides which titles a reader is shown, and in which order they expect them. */
    private record Reader(LanguageWishes wishes, Locale alphabet) {}

    private static final int MAX_TAGS_OFFERED = 300;
    private static final int MAX_READERS_ORDERS = 32;

    private final List<Item> byTitle;
    private final List<Item> byAge;
    private final List<Item> byDifficulty;
    private final List<Problem> hidden;
    private final Map<String, Long> publishedTags;
    private final List<String> publicOffer;
    private final Set<String> statementLanguages;
    private final LoadingCache<Reader, List<Item>> byShownTitle =
            Caffeine.newBuilder().maximumSize(MAX_READERS_ORDERS).build(this::sortedFor);

    ProblemIndex(List<Problem> inTitleOrder) {
        byTitle = inTitleOrder.stream().map(Item::of).toList();
        byAge = sorted(byTitle, comparingLong(Problem::id));
        byDifficulty = sorted(byAge, comparing(Problem::difficulty, nullsLast(naturalOrder())));
        hidden = inTitleOrder.stream().filter(problem -> !problem.published()).toList();
        publishedTags = inTitleOrder.stream()
                .filter(Problem::published)
                .flatMap(problem -> problem.tags().stream())
                .collect(groupingBy(identity(), counting()));
        publicOffer = commonest(publishedTags.entrySet());
        statementLanguages = inTitleOrder.stream()
                .flatMap(problem -> problem.translatedTitles().languages().stream())
                .map(tag -> LanguageWishes.Dialect.of(tag).language())
                .collect(toSet());
    }

    /**
     * Those that are wanted and match, in the filter's order. Its status is left to the caller.
     *
     * @param wishes choose the titles that are sorted
     */
    List<Problem> find(ProblemFilter filter, LanguageWishes wishes, Predicate<Problem> wanted) {
        List<String> words = filter.words();
        String tag = filter.chosenTag();
        Difficulty difficulty = filter.chosenDifficulty();
        List<Problem> found = new ArrayList<>();
        for (Item item : inOrder(filter.chosenSort(), wishes)) {
            Problem problem = item.problem();
            if ((difficulty == null || problem.difficulty() == difficulty)
                    && (tag.isEmpty() || problem.tags().contains(tag))
                    && item.hasAll(words)
                    && wanted.test(problem)) {
                found.add(problem);
            }
        }
        return found;
    }

    /** Those that are called so in any language. */
    List<Problem> titled(String title) {
        String wanted = SearchText.of(title);
        return byAge.stream()
                .filter(item -> item.titles().contains(wanted))
                .map(Item::problem)
                .toList();
    }

    /** The commonest tags of the published problems and of these hidden ones, in alphabetical order. */
    List<String> tags(Predicate<Problem> alsoSeen) {
        List<String> more = hidden.stream()
                .filter(alsoSeen)
                .flatMap(problem -> problem.tags().stream())
                .toList();
        if (more.isEmpty()) return publicOffer;
        Map<String, Long> counts = new HashMap<>(publishedTags);
        more.forEach(tag -> counts.merge(tag, 1L, Long::sum));
        return commonest(counts.entrySet());
    }

    private List<Item> inOrder(ProblemFilter.Sort sort, LanguageWishes wishes) {
        return switch (sort) {
            case OLDEST -> byAge;
            case NEWEST -> byAge.reversed();
            case TITLE ->
                wishes.wanted().isEmpty()
                        ? byTitle
                        : byShownTitle.get(new Reader(
                                wishes.within(statementLanguages),
                                Messages.language().locale()));
            case DIFFICULTY -> byDifficulty;
        };
    }

    private List<Item> sortedFor(Reader reader) {
        record Keyed(CollationKey key, Item item) {}
        Collator collator = Collator.getInstance(reader.alphabet());
        return byAge.stream()
                .map(item -> {
                    Problem problem = item.problem();
                    String shown = problem.translatedTitles().in(reader.wishes(), problem.title());
                    return new Keyed(collator.getCollationKey(shown), item);
                })
                .sorted(comparing(Keyed::key))
                .map(Keyed::item)
                .toList();
    }

    private static List<Item> sorted(List<Item> items, Comparator<Problem> order) {
        return items.stream().sorted(comparing(Item::problem, order)).toList();
    }

    private static List<String> commonest(Collection<Map.Entry<String, Long>> counts) {
        return counts.stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(Map.Entry::getKey))
                .limit(MAX_TAGS_OFFERED)
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }
}
