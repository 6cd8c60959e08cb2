package dev.gavel.site.account;

import java.util.List;

/**
 * A bean by which a feature hands out and erases what it holds of a person. {@code account.privacy} calls them all.
 *
 * <p>They erase in the order of their {@link org.springframework.core.annotation.Order}, which is also the order in
 * which a judge takes its locks. One without an order comes last.
 */
public interface PersonalData {

    /** For what must still find the person's rows as they were. */
    int FIRST = 1;

    int SUBMISSIONS = 2;
    int CONTESTS = 3;

    /** What replaces a text that had to go whole. It is stored, so it is not translated. */
    String ERASED = "[erased]";

    /** One person's download. It may hold only what they may know, and no secret or hash. */
    interface Archive {

        /** Whose data it is. Whoever downloads it gets what this viewer would. */
        Viewer owner();

        void file(String path, byte[] content);

        void json(String path, Object value);

        /**
         * Adds the rows of a query as a JSON array, unless there are none. The query has the parameter {@code
         * :account}, and its rows must fit in memory.
         */
        void rows(String path, String query);
    }

    /** One account's erasure, while it is under way. */
    interface Erasure {

        long accountId();

        /** The one that it had. */
        String username();

        /** The one that it has from now on. */
        String placeholder();

        /** The contests in which the person had any part, and in whose texts they may be named. */
        List<Long> contestIds();

        /** Puts the placeholder wherever a text that someone typed clearly names the person. */
        String withoutNames(String text);
    }

    /** It runs in no transaction, since the reader may be slow. */
    default void export(Archive archive) {}

    /** It runs in the erasure's one transaction, and may run again for an account that has been erased. */
    default void erase(Erasure erasure) {}
}
