/** TLS towards the servers that an operator names, such as a directory or a mail server. */
@ApplicationModule
@NullMarked
package dev.gavel.site.platform.tls;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.ApplicationModule;
