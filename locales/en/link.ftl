## Problems of share links

problem-link-cut-short = This link has lost its end. Some chat and mail programs cut long links: copy the whole of it, or ask for it again.
problem-link-damaged = This link has been altered, so it can't be read. Ask for it again.
problem-link-newer = This link was made by a newer tohit: it has format { $format }, and this version reads formats up to { $newest }. Update tohit to open it.
problem-link-unknown-kind = This link holds something that this version of tohit doesn't know: "{ $kind }". Update tohit to open it.
problem-link-too-long = This link is too long to open. The most characters that a link can have: { $limit }. Ask for a file instead.
problem-link-too-large = This link holds too much to open. The most bytes that a link can unpack to: { $limit }. Ask for a file instead.
problem-too-large-for-link = This is too large for a link. Send it as a file instead.
