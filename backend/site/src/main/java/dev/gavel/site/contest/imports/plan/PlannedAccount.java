package dev.gavel.site.contest.imports.plan;

import dev.gavel.site.account.HashedPassword;
import dev.gavel.site.contest.imports.files.ListedAccount;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What is to happen to one account of the files.
 *
 * @param team null for staff
 * @param joins whether it does not have its place in the contest yet
 * @param password what it gets, if it is new or its password is replaced; asked for only when the import is applied
 */
record PlannedAccount(
        ListedAccount listed,
        boolean isNew,
        TeamPlanner.@Nullable Team team,
        boolean joins,
        boolean moves,
        @Nullable Supplier<HashedPassword> password) {}
