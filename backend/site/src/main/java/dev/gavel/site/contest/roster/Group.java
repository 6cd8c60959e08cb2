package dev.gavel.site.contest.roster;

import dev.gavel.site.account.Viewer;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.util.List;
import java.util.stream.Stream;
import org.hibernate.annotations.DynamicUpdate;
import org.hibernate.annotations.Formula;
import org.hibernate.annotations.Immutable;
import org.hibernate.annotations.Subselect;

/** A class or a club: a list of accounts that contests can admit. */
@Entity(name = "UserGroup")
@DynamicUpdate
public class Group {
    /** A person as one viewer may know them. A detail is empty if there is none, or if it is kept from that viewer. */
    public record Member(long accountId, String username, String name, String email, String externalId) {
        /** Those of the id and the address that there are. */
        public List<String> identifiers() {
            return Stream.of(externalId, email).filter(it -> !it.isEmpty()).toList();
        }

        /** Leaves out the personal details. */
        @Override
        public String toString() {
            return username;
        }
    }

    /** Lets queries join the members. They never load it, so its id need not be unique. */
    @Entity(name = "GroupMember")
    @Immutable
    @Subselect("select group_id, account_id from group_member")
    static class Membership {
        @Id
        long groupId;

        long accountId;
    }

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    private String name;

    @Column(updatable = false)
    private long ownerId;

    @Formula("(select a.username from account a where a.id = owner_id)")
    private String owner;

    @Formula("(select count(*) from group_member m where m.group_id = id)")
    private long size;

    Group() {}

    Group(String name, Viewer owner) {
        this.name = name;
        this.ownerId = owner.id();
        this.owner = owner.username();
    }

    public long id() {
        return id;
    }

    public String name() {
        return name;
    }

    /** The owner's username. */
    public String owner() {
        return owner;
    }

    /** How many members it had when it was read. */
    public long size() {
        return size;
    }

    public String path() {
        return "/groups/" + id;
    }

    public boolean managedBy(Viewer viewer) {
        return viewer.isAdmin() || (viewer.isAuthor() && viewer.id() == ownerId);
    }

    void rename(String newName) {
        name = newName;
    }
}
