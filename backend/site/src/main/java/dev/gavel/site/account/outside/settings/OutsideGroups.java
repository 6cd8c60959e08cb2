package dev.gavel.site.account.outside.settings;

import dev.gavel.site.account.Role;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * What a person's groups at a provider mean here.
 *
 * @param allowed who may sign in; empty for everyone
 * @param authors empty if admins give that role by hand
 * @param admins likewise
 */
public record OutsideGroups(Set<String> allowed, Set<String> authors, Set<String> admins) {
    private static final String EVERYONE = "*";

    /** @param normalised takes a setting's ending and a group, and spells the group as it will be compared */
    static OutsideGroups parse(SettingGroup settings, BinaryOperator<String> normalised) {
        Function<String, Set<String>> groups = key -> settings.list(key).stream()
                .map(group -> {
                    if (group.equals(EVERYONE)) throw settings.mistake(key, "must name groups, and not *.");
                    return normalised.apply(key, group);
                })
                .collect(Collectors.toUnmodifiableSet());
        boolean everyone = settings.list("ALLOWED_GROUPS").equals(List.of(EVERYONE));
        if (settings.text("ALLOWED_GROUPS").isPresent()
                && settings.list("ALLOWED_GROUPS").isEmpty()) {
            throw settings.mistake("ALLOWED_GROUPS", "names no group.");
        }
        return new OutsideGroups(
                everyone ? Set.of() : groups.apply("ALLOWED_GROUPS"),
                groups.apply("AUTHOR_GROUPS"),
                groups.apply("ADMIN_GROUPS"));
    }

    public boolean admits(Set<String> groups) {
        return allowed.isEmpty() || !Collections.disjoint(allowed, groups);
    }

    /** The highest role that the groups give. A role for which no group is named is neither given nor taken away. */
    public Role role(Role present, Set<String> groups) {
        if (holds(admins, groups, present == Role.ADMIN)) return Role.ADMIN;
        return holds(authors, groups, present == Role.AUTHOR) ? Role.AUTHOR : Role.USER;
    }

    private static boolean holds(Set<String> named, Set<String> groups, boolean heldAlready) {
        return named.isEmpty() ? heldAlready : !Collections.disjoint(named, groups);
    }
}
