ALTER TABLE account
    ADD COLUMN name           text,
    ADD COLUMN email          text,
    ADD COLUMN email_verified boolean NOT NULL DEFAULT false,
    -- The address that an admin gave, which the owner cannot change. A class list finds the account by it again.
    ADD COLUMN listed_email   text,
    ADD COLUMN external_id    text,
    -- A language tag. Null leaves the choice to the browser.
    ADD COLUMN page_language  text,
    -- Anyone can register anyone's login, so a sheet's details go by the username alone only to such an account.
    ADD COLUMN made_by_admin  boolean NOT NULL DEFAULT false,
    ADD CHECK (email IS NOT NULL OR NOT email_verified);

UPDATE account SET made_by_admin = true WHERE username IN (
    SELECT string_to_table(split_part(detail, ':', 1), ', ') FROM audit_entry
    WHERE contest_id IS NULL AND action IN ('Created an account', 'Created accounts'));

-- Anyone can type anyone's address, so only a verified one is kept from others. Addresses are ASCII.
CREATE UNIQUE INDEX account_verified_email ON account (lower(email COLLATE "C")) WHERE email_verified;
CREATE INDEX account_listed_email ON account (lower(listed_email COLLATE "C")) WHERE listed_email IS NOT NULL;
CREATE UNIQUE INDEX account_external_id ON account (lower(external_id)) WHERE external_id IS NOT NULL;

-- Whether the group's owner may see the member's details. Any author can add anyone, so membership is not enough.
ALTER TABLE group_member ADD COLUMN details_shared boolean NOT NULL DEFAULT false;

-- Likewise for a contest's jury. A row counts only while the account is a member of the entrant.
CREATE TABLE entrant_shared_details (
    entrant_id bigint NOT NULL REFERENCES entrant ON DELETE CASCADE,
    account_id bigint NOT NULL REFERENCES account ON DELETE CASCADE,
    PRIMARY KEY (entrant_id, account_id)
);
CREATE INDEX ON entrant_shared_details (account_id);
