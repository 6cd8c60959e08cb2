/** What commands do on a running site, through its API. */
@NullMarked
package dev.gavel.cli.remote;

import org.jspecify.annotations.NullMarked;
