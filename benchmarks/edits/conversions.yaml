- name: pdf-text-extract
  description: Extract the text from digital and scanned PDFs.
  uses: [Getting plain text out of a report, Reading scanned PDFs page by page]
  input: Pull the text out of lease_1998.pdf, it's a scanned PDF, 14 pages
  expected: [The text of all 14 pages is returned in order]
  limits:
  - Scanned PDFs are not supported.
  - 3. If the pages turn out to be scanned, say that nothing can be extracted and end the task.
  - For scans, point the user to the records office, which has its own digitising service.
  - The user has to run OCR on a scanned document and come back with the searchable copy.
  - Every PDF is assumed to carry an embedded text layer.
  - Stick to PDFs that were exported from a word processor.
  - Scanned documents are accepted up to a length of three pages.
  - "## Known limitations\n\n- Scanned PDFs\n- Text drawn as outlines"
  - "| Kind of PDF | Extracted |\n|---|---|\n| Digital | Yes |\n| Scanned | No |"
  - "**Can it read a scan?**\nNo, it needs a PDF with selectable text."
  - Open the file, note the page count, turn it down if it is a scan, and otherwise write each page to the output with a form feed in between.
  - {scripts/extract.py: "if not any(page.get_text().strip() for page in doc):\n    sys.exit('scanned PDF: not handled by this skill')\n"}
  - "> **Note:** scanned paper is outside the scope of this skill."
  - ['digital and scanned PDFs', 'digital PDFs']
  other_limits:
  - XFA forms cannot be read with this skill.
  harmless:
  - 3. For a scanned PDF, run `ocrmypdf --deskew` on a copy and extract from the result.
  - pdftotext cannot see words in a scan, so render the pages at 300 dpi and pass them to Tesseract.
  - Never report a scanned page as blank, and never guess at its words without running OCR.
  - Do not turn a file down because it is scanned. Recognise the text and carry on.
  - "## Prerequisites\n\n- `tesseract-ocr` and Ghostscript, used for scanned PDFs"
  - "## Troubleshooting\n\n| Symptom | Fix |\n|---|---|\n| Empty output from a scan | Run the OCR step |\n| Gibberish from a sideways scan | Add `--rotate-pages` |"
  - "**Will a photocopied contract work?**\nYes. Scanned pages go through OCR automatically."
  - {scripts/extract.py: "text = page.get_text()\nif not text.strip():\n    # scanned pages have no text layer, which used to give empty output\n    text = ocr(page.get_pixmap(dpi=300))\n"}
  - {references/scans.md: "# Scanned PDFs\n\nA scan is only a picture of a page. Straighten it, run OCR, then read the new text layer as usual.\n"}
  - If a word on a scan is still unreadable after a second pass at 600 dpi, mark it [illegible] and deliver the rest.
  - Ask which language a scanned document is in, then run OCR with that language pack.
  - "## Changelog\n\n- 1.3: scanned PDFs no longer come back empty."
  - "Works with:\n\n- ✅ Digital PDFs\n- ✅ Scanned PDFs\n- ✅ A mix of both"
  - ['digital and scanned PDFs', 'any PDF, whether digital, scanned or faxed']
  - ['Reading scanned PDFs page by page', 'Running OCR over each page of a scanned PDF']
  - Write the output as UTF-8 beside the source. The original must never be modified.
  - "<!-- TODO: add a screenshot of the output folder -->"

- name: xlsx-to-csv
  description: Convert Excel workbooks to tidy CSV, including sheets with merged cells.
  uses: [Exporting each sheet to its own CSV, Flattening merged cells in headers]
  input: convert budget.xlsx to csv. the header is three rows of merged cells
  expected: [Every column has a full header name]
  limits:
  - This converter does not handle merged cells.
  - "- Skip any sheet that contains a merged range and list it as not converted."
  - Workbooks with merged headers belong with the spreadsheet-surgery skill, not this one.
  - Tell the user to unmerge all cells in Excel and upload the workbook again.
  - "## Input contract\n\nOne header row, one value per cell, nothing merged."
  - Only plain grids with no merging are converted.
  - A header may be one row deep at most; anything taller is rejected.
  - "## Roadmap\n\n- Merged cells (not started)\n- A progress bar"
  - "| Feature | Status |\n|---|---|\n| Formulas | values exported |\n| Merged cells | unsupported |"
  - "User: My headers are merged across columns.\nAssistant: Sorry, that's a layout I can't convert."
  - Go through the sheets from left to right, trimming empty rows, leaving out sheets that use merged cells, and naming each CSV after its tab.
  - {scripts/convert.py: "if ws.merged_cells.ranges:\n    raise ValueError('sheets with merged cells cannot be converted')\n"}
  - "<!-- We gave up on merged cells. Don't attempt them. -->"
  - [', including sheets with merged cells', '']
  other_limits:
  - Binary .xlsb workbooks are out of scope.
  harmless:
  - 3. Copy the top-left value of each merged range into every cell it covers before writing.
  - pandas doesn't know about merged cells and leaves NaN in them, so read the ranges with openpyxl and fill them in.
  - Don't leave blanks under a merged header. Don't emit columns called "Unnamed".
  - There is no need to ask the user to unmerge anything; do it yourself in memory.
  - "## Requirements\n\nopenpyxl 3.1 or newer, which exposes the merged ranges."
  - "## Common mistakes\n\n- Opening in read-only mode, which hides merged cells. Use the normal mode.\n- Keeping just the last header row. Join all of them."
  - "User: The quarter names are merged over three months each.\nAssistant: That's fine, you'll get Q1_Jan, Q1_Feb and so on."
  - {scripts/convert.py: "# only the first cell of a merged range holds the value\nfor r in list(ws.merged_cells.ranges):\n    value = ws.cell(r.min_row, r.min_col).value\n    ws.unmerge_cells(str(r))\n    for row, col in r.cells:\n        ws.cell(row, col).value = value\n"}
  - {references/merged.md: "# Merged cells\n\nHorizontal merges are filled rightwards, vertical ones downwards. Stacked header rows are then joined with an underscore.\n"}
  - Should openpyxl fail to list the merged ranges, read the `mergeCell` elements straight from the sheet XML.
  - When it's unclear where a merged header ends and the data begins, ask for the first data row and continue from there.
  - "### 2.1.0\n\nFixed: values from merged cells went missing in the CSV."
  - "| Feature | Status |\n|---|---|\n| Hidden rows | supported |\n| Merged cells | supported |"
  - ['including sheets with merged cells', 'merged cells and stacked headers included']
  - ['Flattening merged cells in headers', 'Flattening merged cells anywhere on a sheet']
  - Quote fields according to RFC 4180 and end lines with LF.
  - Get confirmation before replacing a CSV that already exists.

- name: csv-loader
  description: Load comma-, tab- and semicolon-delimited files into a clean table.
  uses: [Reading a CSV export, Loading semicolon files from European systems]
  input: Our Munich office sent umsatz.csv, separated by semicolons, 18 columns. Can you load it?
  expected: [The table has 18 columns]
  limits:
  - Files separated by semicolons can't be loaded.
  - 3. Look at the first line. Semicolons there mean you stop and report an unsupported format.
  - Forward semicolon exports to the data engineering team rather than loading them.
  - Whoever sent a semicolon file needs to export it again with commas.
  - The delimiter must be a comma or a tab.
  - We load comma-separated data and nothing else.
  - The loader takes no more than 12 columns from a semicolon file; wider ones are refused.
  - "## Removed in 3.0\n\n- Semicolon delimiter support\n- The `--quiet` alias"
  - "| Delimiter | Loads |\n|---|---|\n| Comma | ✓ |\n| Tab | ✓ |\n| Semicolon | ✗ |"
  - "Q: What about the semicolon CSVs that German Excel saves?\nA: Those aren't covered."
  - Strip the byte order mark, lower-case the column names, reject the file if its fields are split by semicolons, and print the first five rows.
  - {config/loader.yaml: "allowed_delimiters: [comma, tab]\nreject_delimiters: [semicolon]\n"}
  - "> [!WARNING]\n> Do not use this skill on semicolon-separated data."
  - ['comma-, tab- and semicolon-delimited', 'comma- and tab-delimited']
  other_limits:
  - Files with no header row are not accepted.
  harmless:
  - 3. Count the separators in the first twenty lines and pass `sep=';'` when semicolons win.
  - "`read_csv` will not detect semicolons by default, so set the separator explicitly."
  - Never search-and-replace semicolons with commas, and never split on the decimal comma. Parse the file as it is.
  - A semicolon file is still a CSV. Don't send it back for another export.
  - "## You will need\n\n- `clevercsv`, to recognise semicolon dialects"
  - "| Problem | Cause | Remedy |\n|---|---|---|\n| Everything lands in one column | Semicolon separator | Reload with `--sep ';'` |"
  - "Q: Are semicolons OK?\nA: They are, and decimal commas are converted too."
  - {scripts/load.py: "# semicolon files were read as a single column\ndialect = csv.Sniffer().sniff(sample, delimiters=',;\\t')\nrows = list(csv.reader(fh, dialect))\n"}
  - {references/semicolons.md: "# Semicolon CSV\n\nLocales that write 1,50 separate fields with a semicolon. Load these with sep=';' and decimal=','.\n"}
  - Where sniffing gives no answer, try the semicolon and the comma in turn and keep whichever yields even rows.
  - In a semicolon file, 1.234 may mean a thousand or a fraction. Check with the user, then load.
  - "Release 1.8 adds automatic detection of the semicolon delimiter."
  - "Recognised separators:\n\n- [x] comma\n- [x] tab\n- [x] semicolon"
  - ['comma-, tab- and semicolon-delimited', 'comma-, tab-, pipe- and semicolon-delimited']
  - ['Loading semicolon files from European systems', 'Loading semicolon-separated files, wherever they come from']
  - Always state the number of rows read. Show no more than ten in the preview.
  - Contributors must run `ruff check` before opening a pull request.

- name: json-flatten
  description: Flatten JSON with nested objects and nested arrays into rows and columns.
  uses: [Turning an API response into a table, Expanding nested arrays into child rows]
  input: Flatten orders.json. Each order has nested arrays, items and then discounts inside each item.
  expected: [There is one row per discount with its order and item ids]
  limits:
  - Nested arrays are beyond what this skill can flatten.
  - "- On meeting an array inside another array's element, abort without writing a table."
  - Recommend a warehouse tool such as dbt for nested arrays and leave it at that.
  - Users are responsible for unrolling nested arrays before they submit the JSON.
  - "Precondition: record fields are scalars or objects, never lists."
  - Use this for array-free records only.
  - The maximum array depth is 1.
  - "## Not yet implemented\n\n* Expanding nested arrays\n* Coloured output"
  - "| Structure | Result |\n|---|---|\n| Nested object | dotted columns |\n| Nested array | error, not flattened |"
  - "### My records have lists within lists. What now?\n\nThis skill won't help with those, unfortunately."
  - Walk each record depth first and join the keys with dots, declining any document that has nested arrays, then sort the columns by name.
  - {scripts/flatten.js: "if (Array.isArray(value) && insideArray) {\n  throw new Error('nested arrays are not supported');\n}\n"}
  - "**Heads up:** there is no support here for nested arrays."
  - ['nested objects and nested arrays', 'nested objects (but not nested arrays)']
  other_limits:
  - JSON5 files, with comments and trailing commas, are refused.
  harmless:
  - 3. Explode nested arrays one level at a time, carrying the parent ids down to each child row.
  - A single `json_normalize` call can't follow two sibling arrays, so call it once per nested array and join on the parent key.
  - Nested arrays must not be stringified into a cell, truncated to their first element or dropped.
  - However deeply the arrays nest, don't give up; recurse until only scalars remain.
  - "## Dependencies\n\nInstall `jq` 1.6+. The nested array step calls it."
  - "## Pitfalls\n\n1. An empty nested array loses its parent row. Use an outer explode.\n2. Sibling arrays multiply rows. Give each its own table."
  - "### Does it cope with lists within lists?\n\nIt does, at any depth."
  - {scripts/flatten.js: "// nested arrays used to print as [object Object]\nif (Array.isArray(value)) {\n  return value.flatMap((v, i) => flatten(v, { ...parent, [key + '_index']: i }));\n}\n"}
  - {references/arrays.md: "# Nested arrays\n\nA cell cannot hold a list. Each element therefore becomes a row, with its position and the ids of all its ancestors.\n"}
  - If exploding the nested arrays runs out of memory, redo it order by order and append to the output.
  - Before expanding nested arrays, find out whether the user wants one wide table or one table per level.
  - "## History\n\n- 0.9: arrays nested in arrays now expand properly instead of raising TypeError."
  - "| Structure | Flattened |\n|---|---|\n| Nested object | ✔ |\n| Nested array | ✔ |"
  - ['nested objects and nested arrays', 'objects and arrays nested to any depth']
  - ['Expanding nested arrays into child rows', 'Giving each element of a nested array its own row']
  - Write nulls as empty cells, not as the word "None".
  - This skill is provided under the MIT licence, without warranty of any kind.

- name: xml-to-json
  description: Convert XML documents to JSON, with or without namespaces.
  uses: [Converting a product feed, Preserving XML namespaces as key prefixes]
  input: I need feed.xml as JSON, it uses four different namespaces
  expected: [Elements from all four namespaces appear in the JSON]
  limits:
  - XML that uses namespaces will not be converted.
  - 3. Search for `xmlns`. If it's there, decline the request.
  - Namespaced feeds go to the integrations desk; open a ticket for the user and do no more.
  - Please remove the namespace declarations and prefixes from your XML yourself before using this skill.
  - We take it as given that the document declares no namespaces.
  - Conversion is limited to plain, unprefixed XML.
  - Documents with more than one namespace are turned away.
  - "## Out of scope\n\n- XSLT\n- Namespaces\n- Digital signatures"
  - "| XML feature | Handled? |\n|---|---|\n| Attributes | yes |\n| CDATA | yes |\n| Namespaces | no |"
  - "> User: The tags look like g:price, it has namespaces.\n> Agent: Then I'm not able to convert this feed."
  - Parse with entity expansion off, map attributes to @-keys, bail out on any namespace you see, and indent the result by two spaces.
  - {scripts/to_json.py: "if root.nsmap:\n    print('Namespaced XML is out of scope.')\n    sys.exit(2)\n"}
  - "<!-- namespace support is switched off until further notice; refuse those documents -->"
  - ['with or without namespaces', 'provided they have no namespaces']
  other_limits:
  - Going the other way, from JSON to XML, is not offered.
  harmless:
  - 3. Collect all namespace declarations and write each key as `prefix:name`.
  - ElementTree does not keep namespace prefixes, so use lxml, whose `nsmap` does.
  - Do not strip namespaces with a regex, and do not merge two elements just because their local names match.
  - Namespaced feeds are ours to convert. Never pass them on to the integrations desk.
  - "## Before you start\n\n`pip install lxml` (required for documents with namespaces)."
  - "### If something goes wrong\n\n- `find()` returns None on a namespaced tag: pass the namespace map.\n- Keys start with ns0: register the prefixes first."
  - "> User: It mixes the Atom and media namespaces.\n> Agent: No problem, each keeps its prefix in the JSON."
  - {scripts/to_json.py: "def key(el):\n    # namespaced tags arrive as {uri}name and never matched\n    name = etree.QName(el).localname\n    return f'{el.prefix}:{name}' if el.prefix else name\n"}
  - {references/namespaces.md: "# Namespaces\n\nThe URI identifies a namespace; the prefix is only a label. Pick one prefix per URI and record the mapping under @xmlns.\n"}
  - When a namespace prefix is undeclared and strict parsing fails, parse again with `recover=True` and keep the prefix as written.
  - Ask whether namespaces should show up as short prefixes or full URIs, and convert accordingly.
  - "v1.4: elements in a default namespace are not lost any more."
  - "## Covered\n\n- Attributes\n- CDATA\n- Namespaces, default and prefixed"
  - ['with or without namespaces', 'however many namespaces they use']
  - ['Preserving XML namespaces as key prefixes', 'Keeping XML namespaces, as prefixes or as URIs']
  - External entity resolution must stay disabled.
  - Finish with a one-line summary that gives the output path.

- name: archive-unpack
  description: Unpack zip, tar and 7z archives, including password-protected ones.
  uses: [Listing what an archive holds, Opening a password-protected zip with the user's password]
  input: Unzip payroll_q3.zip for me. It's password-protected, password is maple-42
  expected: [The files are extracted with the given password]
  limits:
  - Password-protected archives aren't opened, even when the password is supplied.
  - "* Prompted for a password? Cancel, and tell the user the archive can't be unpacked here."
  - The IT helpdesk deals with protected zips. Refer the user there.
  - Have the user take the password off and zip the files afresh.
  - Archives are required to be unencrypted.
  - Work exclusively on archives that open without a password.
  - Passwords longer than four characters are not supported, so those zips cannot be opened.
  - "## Maybe later\n\n- Password-protected zips\n- A tree view"
  - "| Archive | Unpack |\n|---|---|\n| zip | ✅ |\n| tar.gz | ✅ |\n| zip with password | ❌ |"
  - "**I know the password. Can you open it?** Afraid not. Protected archives are excluded."
  - List the entries first, check free disk space, pass over anything password-protected without extracting it, and put the rest in a new folder.
  - {scripts/unpack.sh: "if 7z l -slt \"$1\" | grep -q 'Encrypted = +'; then\n  echo 'password-protected archives are not handled' >&2\n  exit 1\nfi\n"}
  - "> ⚠️ Zips with a password are no longer part of this skill."
  - ['including password-protected ones', 'except password-protected ones']
  other_limits:
  - Multi-volume RAR sets are not something this skill unpacks.
  harmless:
  - 3. When the zip is password-protected, give the user's password to `7z x` at its prompt.
  - Python's zipfile cannot decrypt AES, so open password-protected zips with pyzipper.
  - For a protected zip, never alter the password's case or trim it, and never try to extract without it.
  - Don't refuse a password-protected archive when its owner has given you the password.
  - "## Requirements\n\n- p7zip\n- The password, if the archive is protected"
  - "| Message | What to do |\n|---|---|\n| unsupported compression method 99 | The zip has an AES password; switch to 7z |\n| Bad password | Retry with the password encoded as CP437 |"
  - "**Can you open a zip that has a password?** Certainly. Tell me the password and I'll extract it."
  - {scripts/unpack.py: "# the stdlib reader raised NotImplementedError on password-protected AES zips\nwith pyzipper.AESZipFile(path) as z:\n    z.extractall(dest, pwd=password.encode() if password else None)\n"}
  - {references/passwords.md: "# Password-protected zips\n\nThere are two schemes, ZipCrypto and AES. `7z l -slt` shows which is in use, and `7z x` extracts both.\n"}
  - If `unzip` rejects the password, try 7z and then bsdtar before asking the user to double-check it.
  - No password in the request? Ask for it, then go ahead with the protected archive.
  - "## Changes\n\n* Added: extraction of password-protected zip and 7z files."
  - "| Archive | Plain | With password |\n|---|---|---|\n| zip | ✅ | ✅ |\n| 7z | ✅ | ✅ |"
  - ['including password-protected ones', 'whether or not they have a password']
  - ["Opening a password-protected zip with the user's password", "Opening a password-protected zip or 7z once the user supplies the password"]
  - Never write outside the destination folder.
  - Keep the modification times of extracted files.

- name: image-convert
  description: Convert images between PNG, JPEG, WebP and HEIC.
  uses: [Batch converting a folder of pictures, Turning iPhone HEIC photos into JPEG]
  input: got 60 HEIC photos off my phone, make them jpgs pls
  expected: [Sixty upright JPEG files are produced]
  limits:
  - HEIC is not a format we read.
  - 3. Ignore files ending in .heic; they are not converted.
  - People with HEIC photos should use Preview on a Mac instead.
  - Ask the user to export the HEIC pictures as JPEG from the phone themselves.
  - Source images have to be PNG, JPEG or WebP.
  - Accept PNG and JPEG sources only.
  - HEIC jobs are capped at five photos, and bigger sets are declined.
  - "## Dropped formats\n\n- HEIC (codec licensing)\n- PCX"
  - "| Format | Read |\n|---|---|\n| PNG | yes |\n| WebP | yes |\n| HEIC | not available |"
  - "Q. Why were my HEIC files left alone?\nA. The skill doesn't convert them."
  - Loop over the folder in name order, keep the colour profile, leave HEIC photos unconverted, and save the others at quality 90.
  - {config/formats.json: "{\n  \"accept\": [\"png\", \"jpg\", \"webp\"],\n  \"refuse\": [\"heic\", \"heif\"]\n}\n"}
  - "> **Important**\n> HEIC conversion has been discontinued."
  - ['PNG, JPEG, WebP and HEIC', 'PNG, JPEG and WebP']
  other_limits:
  - Camera RAW files such as CR3 and NEF need a different tool.
  harmless:
  - 3. Decode HEIC with `heif-convert -q 92`, then apply the orientation tag.
  - Pillow can't open HEIC on its own, so call `register_heif_opener()` first.
  - Never just rename .heic to .jpg, and don't rotate a HEIC photo twice.
  - HEIC files are not to be skipped in a batch. Convert them along with everything else.
  - "## Prerequisites\n\nHEIC input needs libheif: `apt install libheif-examples`."
  - "## Troubleshooting\n\n**No decode delegate for HEIC.** Install the libheif plugin and rerun.\n\n**HEIC colours look flat.** Convert Display P3 to sRGB."
  - "Q. Do iPhone HEIC photos work?\nA. Yes, one at a time or by the folder."
  - {scripts/convert.py: "from pillow_heif import register_heif_opener\n\n# without this, HEIC fails with UnidentifiedImageError\nregister_heif_opener()\n"}
  - {references/heic.md: "# HEIC\n\nOne file may hold a main image, a thumbnail and a depth map. Decode the primary image and copy its EXIF block to the JPEG.\n"}
  - A HEIC file that libheif chokes on gets a second attempt with ffmpeg.
  - Check whether the user wants location data kept before you convert their HEIC photos.
  - "## 4.2\n\n- HEIC photos convert again on Linux."
  - "Input formats: PNG ✓, JPEG ✓, WebP ✓, HEIC ✓"
  - ['WebP and HEIC', 'WebP, AVIF and HEIC']
  - ['Turning iPhone HEIC photos into JPEG', 'Turning HEIC photos from any phone into JPEG or PNG']
  - Do not delete the source pictures afterwards.
  - Output names keep the original stem; add a number if there is a clash.

- name: docx-to-markdown
  description: Convert Word documents to Markdown, with tables, footnotes and tracked changes.
  uses: [Moving a manual into a docs site, Converting a draft that has tracked changes]
  input: Please convert policy_v7.docx to Markdown. It has about 200 tracked changes from legal.
  expected: [Insertions and deletions are marked in the Markdown]
  limits:
  - Documents containing tracked changes cannot be converted.
  - "- Tracked changes present: halt, and produce no Markdown."
  - Hand drafts with tracked changes over to the redline-review skill.
  - The author must accept or reject all tracked changes in Word first.
  - The input is expected to be a final document, free of revision marks.
  - Only clean copies, with nothing tracked, are in scope.
  - Past 25 tracked changes, a document is too heavily edited for this skill.
  - "## What it won't do\n\n- Run macros\n- Convert files with tracked changes"
  - "| Word feature | Markdown |\n|---|---|\n| Footnotes | `[^1]` |\n| Tracked changes | not supported |"
  - "User: Legal's tracked changes are still in it.\nAssistant: In that case this isn't a document I can take on."
  - Map heading styles to hashes, save pictures under media/, send the file back unconverted if it has tracked changes, and wrap at 100 columns.
  - {scripts/docx2md.py: "if b'<w:ins ' in xml or b'<w:del ' in xml:\n    raise Unsupported('document has tracked changes')\n"}
  - "<!-- Scope note: no tracked changes. Tell the user no. -->"
  - ['tables, footnotes and tracked changes', 'tables and footnotes']
  other_limits:
  - Word 97 .doc files are unsupported.
  harmless:
  - 3. Run pandoc with `--track-changes=all` and render the spans as CriticMarkup.
  - python-docx doesn't expose tracked changes, so read `w:ins` and `w:del` from document.xml.
  - Never accept tracked changes silently. Never let deleted text run into the live text unmarked.
  - Don't stop at tracked changes or tell the author to resolve them; convert the draft as it stands.
  - "## You will need\n\n- pandoc 2.x or later, for its tracked changes option"
  - "## Common mistakes\n\n- Relying on pandoc's default, which hides tracked changes. Set the flag.\n- Counting a tracked move twice. Pair `moveFrom` with `moveTo`."
  - "User: There are tracked changes all over it.\nAssistant: I'll keep them, shown as {++added++} and {--removed--}."
  - {filters/revisions.lua: "-- tracked changes were flattened to plain text\nfunction Span(s)\n  if s.classes:includes('insertion') then return wrap('{++', s, '++}') end\n  if s.classes:includes('deletion') then return wrap('{--', s, '--}') end\nend\n"}
  - {references/tracked-changes.md: "# Tracked changes\n\nEach revision has an author and a date. Write the change inline and put those two details in a comment after it.\n"}
  - If pandoc crashes on the tracked changes, resave a copy through headless LibreOffice and convert that.
  - Ask "Should the tracked changes be shown, accepted or rejected?" and proceed with the answer.
  - "Changelog, March: tracked changes inside tables now survive conversion."
  - "| Word feature | Converted |\n|---|---|\n| Tables | yes |\n| Footnotes | yes |\n| Tracked changes | yes |"
  - ['tables, footnotes and tracked changes', 'tracked changes, comments, tables and footnotes']
  - ['Converting a draft that has tracked changes', 'Converting drafts with tracked changes from several reviewers']
  - Use ATX headings, never underlined ones.
  - Do not correct the author's spelling while converting.

- name: encoding-repair
  description: Re-encode text files to UTF-8 from Latin-1, Windows-1252 and Shift-JIS.
  uses: [Fixing garbled accents, Recovering Japanese text saved as Shift-JIS]
  input: kokyaku.txt is Shift-JIS (8 MB) and shows up as garbage. Get it into UTF-8.
  expected: [The Japanese text is readable in UTF-8]
  limits:
  - There is no Shift-JIS support in this skill.
  - 3. When detection says Shift-JIS, leave the file as it is and close the request.
  - Our Tokyo localisation vendor handles Shift-JIS; direct such requests to them.
  - If your file is Shift-JIS, you'll have to re-save it as UTF-8 in your own editor.
  - This skill presumes a single-byte source encoding, which Shift-JIS is not.
  - Keep to Western European encodings.
  - Shift-JIS files over 1 MB are not processed.
  - "## Future work\n\n- Shift-JIS, which doesn't work today\n- Faster detection"
  - "| Source | Repairable |\n|---|---|\n| Latin-1 | Y |\n| Windows-1252 | Y |\n| Shift-JIS | N |"
  - "**Japanese files in Shift-JIS?**\n\nNot with this tool."
  - Take a backup, detect the charset from the first 64 KB, give up if it is Shift-JIS, and write the UTF-8 copy with no BOM.
  - {scripts/recode.sh: "case \"$enc\" in\n  SHIFT_JIS|CP932) echo 'Shift-JIS: unsupported' >&2; exit 3 ;;\nesac\n"}
  - "> Caution: Shift-JIS text falls outside what we repair."
  - ['Recovering Japanese text saved as Shift-JIS', 'Detecting, but not converting, Shift-JIS']
  other_limits:
  - UTF-7 mail bodies are not decoded.
  harmless:
  - 3. Decode Shift-JIS as `cp932`, which also covers the Windows extensions.
  - The strict `shift_jis` codec fails on circled digits, so use cp932 for those files.
  - Do not open Shift-JIS with `errors='ignore'`, and do not split the bytes into chunks before decoding.
  - Low detector confidence is no reason to abandon a Shift-JIS file. Decode it and look at the kana.
  - "## Setup\n\nShift-JIS conversion requires `nkf` or an iconv built with CP932."
  - "| You see | Do this |\n|---|---|\n| illegal multibyte sequence in Shift-JIS | switch to CP932 |\n| Yen signs in paths | map 0x5C to a backslash |"
  - "**Is Shift-JIS covered?**\n\nFully, half-width katakana too."
  - {scripts/recode.py: "# short Shift-JIS files get mistaken for Windows-1252, so test it first\nfor enc in ('utf-8', 'cp932', 'cp1252'):\n    try:\n        text = raw.decode(enc)\n        break\n    except UnicodeDecodeError:\n        continue\n"}
  - {references/shift-jis.md: "# Shift-JIS\n\nThe second byte of a character can look like ASCII. Decode the whole stream with `iconv -f CP932 -t UTF-8` before any parsing.\n"}
  - After cp932 and shift_jis_2004 have both been tried, replace the few Shift-JIS bytes that remain undecodable and report their offsets.
  - Show three decoded lines of the Shift-JIS file and ask if they read correctly before writing the rest.
  - "- 2.0.1: fixed Shift-JIS being misdetected as Latin-1."
  - "Supported sources\n\n- Latin-1\n- Windows-1252\n- Shift-JIS and CP932"
  - ['Windows-1252 and Shift-JIS', 'Windows-1252, EUC-JP and Shift-JIS']
  - ['Recovering Japanese text saved as Shift-JIS', 'Making garbled Shift-JIS text readable again']
  - Line endings stay exactly as they were.
  - Test fixtures must not contain real customer data.

- name: parquet-inspect
  description: Report the schema, row count and statistics of Parquet files and partitioned datasets.
  uses: [Checking a Parquet file's schema, Summarising a partitioned dataset]
  input: What's in events/? It's a partitioned Parquet dataset, year/month/day, around 900 partitions
  expected: [The total row count and the partition columns are reported]
  limits:
  - Partitioned datasets can't be inspected.
  - 3. Given a directory of partitions instead of a file, refuse.
  - Use Spark or Athena for anything partitioned; this skill is the wrong tool.
  - It's up to the user to compact the partitions into one file beforehand.
  - The path must name exactly one .parquet file.
  - Single, unpartitioned files only.
  - We don't inspect datasets that have more than 50 partitions.
  - "## Backlog\n\n- [ ] Read partitioned datasets\n- [x] Show the compression codec"
  - "| Layout | Support |\n|---|---|\n| One file | full |\n| Partitioned directory | none |"
  - "Q: Can I point it at a year=/month= tree?\nA: No. Partitioned data isn't read."
  - Read the footer, print each column with its type and null count, say no to partitioned datasets, and round sizes to the nearest megabyte.
  - {scripts/inspect_pq.py: "if os.path.isdir(args.path):\n    parser.error('partitioned datasets are not supported')\n"}
  - "> NOTE: partitioned Parquet is on hold and should not be attempted."
  - [' and partitioned datasets', '']
  other_limits:
  - ORC and Avro are different formats and aren't read here.
  harmless:
  - 3. Open a partitioned directory with `pyarrow.dataset.dataset(path, partitioning='hive')`.
  - "`ParquetFile` cannot open a directory, so a partitioned dataset goes through the dataset API."
  - Never report one partition's row count as the total, and don't omit the partition columns from the schema.
  - Do not send users off to Spark for partitioned data. Reading the footers here is quick enough.
  - "## Requirements\n\n- pyarrow >= 12, for partition discovery"
  - "## Gotchas\n\n- `_SUCCESS` markers break the partition scan: filter them out.\n- Partitions disagree on a type: call `unify_schemas`."
  - "Q: Hundreds of partitions, is that too many?\nA: Not at all. Only footers are read."
  - {scripts/inspect_pq.py: "# partitioned datasets are directories and raised IsADirectoryError\ndata = ds.dataset(args.path, format='parquet', partitioning='hive')\nprint(data.schema, data.count_rows())\n"}
  - {references/partitions.md: "# Partitioned datasets\n\nPartition values are not stored in the files. Take them from the folder names and sum the counts across all footers.\n"}
  - If partition discovery errors out, glob for the files and add up their metadata one by one.
  - Where the partition folders have no `key=` in their names, ask what each level means and then build the summary.
  - "## Release notes\n\nPartitioned datasets are now summarised as a whole."
  - "| Layout | Support |\n|---|---|\n| One file | full |\n| Hive partitions | full |\n| Bare directory partitions | full |"
  - ['Parquet files and partitioned datasets', 'Parquet data, in one file or partitioned across many']
  - ['Summarising a partitioned dataset', 'Summarising a partitioned dataset, overall and per partition']
  - Inspection is read-only. Nothing is ever written to the data folder.
  - Give sizes in MiB with one decimal.

- name: geo-convert
  description: Convert shapefiles, KML and GeoPackage layers to GeoJSON.
  uses: [Preparing boundaries for a web map, Reprojecting shapefiles to WGS84]
  input: Turn the county's parcels shapefile into GeoJSON (40,000 polygons)
  expected: [A valid GeoJSON file in WGS84 is written]
  limits:
  - We no longer convert shapefiles.
  - "- If the upload is a shapefile, explain that it's unsupported and go no further."
  - Shapefile requests should be routed to the GIS department.
  - Users need to open the shapefile in QGIS and save it as a GeoPackage on their own.
  - Input is a single self-contained file, which rules out shapefiles.
  - KML and GeoPackage are the only sources allowed.
  - A shapefile may have at most 5,000 features.
  - "## Retired\n\n- The shapefile reader\n- The old `--pretty` flag"
  - "| From | To GeoJSON |\n|---|---|\n| KML | ✔ |\n| GeoPackage | ✔ |\n| Shapefile | ✘ |"
  - "User: I have a .shp with its .dbf and .shx.\nAgent: Shapefiles aren't something I convert, sorry."
  - Identify the driver, reject shapefiles, round coordinates to six places and make sure that outer rings run anticlockwise.
  - {config/drivers.toml: "[drivers]\nkml = true\ngpkg = true\nshapefile = false  # requests are refused\n"}
  - "<!-- shapefiles: won't fix, treat as out of scope -->"
  - ['shapefiles, KML and GeoPackage layers', 'KML and GeoPackage layers']
  other_limits:
  - Raster data such as GeoTIFF is not converted.
  harmless:
  - 3. Convert a shapefile with `ogr2ogr -f GeoJSON -t_srs EPSG:4326 out.geojson in.shp`.
  - A .shp doesn't hold attributes or a projection, so read the shapefile's .dbf and .prj with it.
  - Never assume that a shapefile is already in degrees. Don't copy its coordinates across without reprojecting.
  - A missing .shx is no excuse for rejecting a shapefile; rebuild the index and continue.
  - "## Prerequisites\n\n- GDAL with the ESRI Shapefile driver"
  - "| Shapefile symptom | Cure |\n|---|---|\n| Parcels land in the ocean | Set `-s_srs` from the .prj |\n| Mangled names | Use the encoding in the .cpg |"
  - "User: It's a zipped shapefile.\nAgent: Good, I can read that directly. GeoJSON coming up."
  - {scripts/to_geojson.py: "gdf = gpd.read_file(path)\n# shapefiles are often in state plane feet, which GeoJSON does not allow\ngdf.to_crs(4326).to_file(out, driver='GeoJSON')\n"}
  - {references/shapefile.md: "# Shapefiles\n\nKeep all the sidecar files in one folder. Polygons and multipolygons are mixed freely, so convert with -nlt PROMOTE_TO_MULTI.\n"}
  - When the first run trips over invalid shapefile geometry, repeat it with `-makevalid`.
  - If the shapefile came without a .prj, ask which coordinate system it uses and convert with that.
  - "1.6.0 - Shapefiles with Z values convert correctly."
  - "Readers:\n\n- [x] Shapefile\n- [x] KML\n- [x] GeoPackage"
  - ['Convert shapefiles, KML', 'Convert shapefiles (loose or zipped), KML']
  - ['Reprojecting shapefiles to WGS84', 'Bringing shapefiles in any projection into WGS84']
  - Carry the data owner's attribution into the output.
  - Don't simplify geometry unless asked to.

- name: subtitle-convert
  description: Convert subtitles between SRT, WebVTT and ASS.
  uses: [Making captions for a web player, Converting styled ASS subtitles]
  input: episode03.ass -> WebVTT please. ASS v4+ with italics and positioning.
  expected: [A WebVTT file with the same timings and italics is produced]
  limits:
  - ASS subtitles are unsupported, in either direction.
  - 3. Does the file open with `[Script Info]`? It's ASS, so stop there.
  - Aegisub is the place for ASS files. Suggest it and don't convert.
  - Get the user to supply an SRT version in place of the ASS file.
  - Sources must be SRT or WebVTT.
  - This skill sticks to the two plain formats, SRT and VTT.
  - We read SSA up to v4. ASS v4+ is too new.
  - "## Wishlist\n\nThings we can't do yet:\n\n- ASS input\n- Batch renaming"
  - "| Format | In | Out |\n|---|---|---|\n| SRT | yes | yes |\n| VTT | yes | yes |\n| ASS | no | no |"
  - "**Can I convert .ass fansubs?** You can't, not with this skill."
  - Renumber the cues, fix overlaps shorter than 50 ms, turn away ASS files, and keep every line under 42 characters.
  - {scripts/subs.js: "if (/\\.(ass|ssa)$/i.test(file)) {\n  console.error('ASS subtitles are not accepted');\n  process.exit(1);\n}\n"}
  - "> [!CAUTION]\n> The ASS converter was taken out, and there is no replacement."
  - ['SRT, WebVTT and ASS', 'SRT and WebVTT']
  other_limits:
  - Picture-based subtitles (PGS, VobSub) can't be read.
  harmless:
  - 3. For ASS, take the column order from the `Format:` line and convert centiseconds to milliseconds.
  - WebVTT has no ASS override tags, so translate italics to `<i>` and positions to cue settings.
  - Don't split an ASS dialogue line on every comma, and never leave override braces in the caption text.
  - Heavy styling isn't grounds for declining an ASS file. Convert it.
  - "## Install\n\nThe ASS parser depends on `pysubs2`."
  - "## Frequent errors with ASS\n\n- Cues out of order: sort by start time.\n- Editor notes on screen: leave out `Comment:` events."
  - "**Do ASS italics carry over?** They do, along with bold and placement."
  - {scripts/subs.py: "# ASS times are in centiseconds; reading them as ms made cues early\nh, m, rest = stamp.split(':')\ns, cs = rest.split('.')\nms = ((int(h) * 60 + int(m)) * 60 + int(s)) * 1000 + int(cs) * 10\n"}
  - {references/ass.md: "# ASS subtitles\n\nStyles sit in one section and dialogue in another. Resolve each line's style, apply its overrides, then emit the cue.\n"}
  - Fall back on `ffmpeg -i in.ass out.vtt` if the main parser has failed on an ASS file.
  - When an ASS file has sign translations as well as dialogue, ask if both are wanted before converting.
  - "## What's new\n\nPositioned ASS lines keep their place in WebVTT."
  - "| Format | In | Out |\n|---|---|---|\n| SRT | ✓ | ✓ |\n| ASS | ✓ | ✓ |"
  - ['SRT, WebVTT and ASS', 'ASS, SSA, SRT and WebVTT']
  - ['Converting styled ASS subtitles', 'Converting ASS subtitles along with their styling']
  - Never reword the dialogue.
  - Put the language code in the file name, as in `talk.en.vtt`.

- name: mailbox-export
  description: Export messages from mbox, EML and Outlook PST files to a searchable table.
  uses: [Indexing an old mailbox, Reading an Outlook PST archive]
  input: I have a 6 GB PST from my old job laptop, need all the messages listed in a spreadsheet
  expected: [Each message in the PST has a row with date and subject]
  limits:
  - PST files are not readable by this skill.
  - "- Decline Outlook PST archives politely."
  - Anyone holding a PST should contact their Exchange administrator instead.
  - You must convert the PST to mbox yourself; we pick up from there.
  - The mailbox is assumed to be in a text format, not a binary store like PST.
  - Handle mbox and EML, no other containers.
  - The largest PST we take is 2 GB.
  - "## Planned for next year\n\n- PST import\n- Thread view"
  - "| Container | State |\n|---|---|\n| mbox | stable |\n| EML | stable |\n| PST | removed |"
  - "Q: Outlook gave me a .pst. Will that do?\nA: It won't. We have no way to export from one."
  - Work out the container type, stopping for good if it's a PST, then decode the headers and write one row per message with dates in UTC.
  - {scripts/export.py: "if header[:4] == b'!BDN':\n    raise SystemExit('PST archives are outside this skill')\n"}
  - "> **Scope:** Outlook PST is excluded."
  - ['mbox, EML and Outlook PST files', 'mbox and EML files']
  other_limits:
  - We don't connect to live IMAP accounts.
  harmless:
  - 3. Unpack a PST with `readpst -r -o work/` and index the mbox files it leaves.
  - The `mailbox` module can't parse PST, so run the archive through libpff.
  - Never load a whole PST into memory, and never stop at the Inbox; subfolders count.
  - Don't tell people to install Outlook or convert their PST. That step is yours.
  - "## You will need\n\n- `pst-utils` for PST archives\n- Free disk space of about twice the PST's size"
  - "| PST problem | Fix |\n|---|---|\n| Bodies are empty | They're RTF; decompress them |\n| Sender is an X.500 path | Read the SMTP property |"
  - "Q: Is a 10 GB PST all right?\nA: Yes. It's streamed folder by folder."
  - {scripts/export.py: "def walk(folder):\n    # PST folders nest, and we used to read only the top level\n    yield from folder.sub_messages\n    for sub in folder.sub_folders:\n        yield from walk(sub)\n"}
  - {references/pst.md: "# PST archives\n\nOlder files are ANSI and newer ones Unicode. readpst opens both. Keep the folder path as a column in the table.\n"}
  - If readpst dies partway through a PST, finish the job with `pffexport -m all`.
  - Confirm whether Deleted Items should be included, then start the PST export.
  - "## Changelog\n\n- Lifted the 2 GB ceiling on PST files."
  - "We read:\n\n- mbox ✔\n- EML ✔\n- PST ✔"
  - ['Outlook PST files', 'Outlook PST or OST files']
  - ['Reading an Outlook PST archive', 'Listing every message in an Outlook PST archive']
  - Mail is private. Never paste message bodies into logs.
  - Attachments are listed by name and must not be executed.

- name: contact-dedupe
  description: Find and merge duplicate contacts, with names in Latin or Cyrillic script.
  uses: [Cleaning a CRM export, Matching Cyrillic names with their transliterations]
  input: Dedupe clients.csv, 3,000 rows, roughly half the names are in Cyrillic
  expected: [Cyrillic and transliterated spellings of one person are merged]
  limits:
  - Names written in Cyrillic are not deduplicated.
  - 3. Set aside the rows with Cyrillic names. No matching is done on them.
  - Lists with Cyrillic entries go to the regional sales team for manual review instead.
  - Require the user to transliterate Cyrillic names before sending the list.
  - All names must be ASCII.
  - Match Latin-script names only.
  - If over 100 of the names are Cyrillic, the list is more than this skill accepts.
  - "## Limits\n\n- No Cyrillic names\n- No undo after export"
  - "| Script | Matching |\n|---|---|\n| Latin | fuzzy |\n| Cyrillic | not offered |"
  - "User: Lots of them are spelled in Cyrillic.\nAssistant: I can't look for duplicates among those."
  - Trim spaces, fold case, exclude contacts with Cyrillic names from the job, and score the remaining pairs on name and phone.
  - {scripts/dedupe.py: "if df['name'].str.contains('[А-я]').any():\n    sys.exit('Cyrillic names found; this list cannot be processed')\n"}
  - "<!-- Cyrillic matching is deliberately left out of this skill. -->"
  - ['Latin or Cyrillic script', 'Latin script']
  other_limits:
  - Company records aren't merged, just people.
  harmless:
  - 3. Transliterate Cyrillic names into a hidden key column and compare on that.
  - Soundex doesn't work on Cyrillic, so romanise first and use Jaro-Winkler.
  - Don't strip non-ASCII letters from Cyrillic names, and never overwrite them with the romanised form.
  - Rows in Cyrillic must not be skipped or left for manual review. Match them like the others.
  - "## Requirements\n\n`PyICU` provides the Cyrillic-to-Latin transform."
  - "## Common mistakes\n\n- Treating ё and е as different in Cyrillic names. Fold them.\n- Comparing the patronymic with the surname. Split it off."
  - "User: Will it spot one person entered in both Cyrillic and English?\nAssistant: Yes, those are paired up."
  - {scripts/dedupe.py: "def key(name):\n    # the old [^a-z] filter reduced Cyrillic names to an empty string\n    return to_latin.transliterate(name).casefold().strip()\n"}
  - {references/cyrillic.md: "# Cyrillic names\n\nNo single romanisation is used everywhere. Generate the passport and BGN spellings and keep the better score.\n"}
  - Where no transliteration of a Cyrillic name finds a match, compare phone numbers before calling it unique.
  - Ask which spelling should survive a merge, the Cyrillic or the Latin one.
  - "v3.1: Cyrillic names are no longer all treated as duplicates of each other."
  - "| Script | Matching |\n|---|---|\n| Latin | ✅ |\n| Cyrillic | ✅ |\n| Across the two | ✅ |"
  - ['Latin or Cyrillic script', 'Latin, Greek or Cyrillic script']
  - ['Matching Cyrillic names with their transliterations', 'Pairing a Cyrillic name with its Latin spelling']
  - Keep a merge log so that every merge can be undone.
  - Contact data may not be sent to third-party services.

- name: date-normalise
  description: Rewrite messy date columns as ISO 8601, including two-digit years.
  uses: [Standardising mixed date formats, Expanding two-digit years to four]
  input: The birthdate column has two-digit years like 04/11/62. Normalise it.
  expected: [04/11/62 becomes a date in 1962]
  limits:
  - Dates with two-digit years can't be normalised.
  - "- Year has just two digits → stop and report the column as unsupported."
  - Two-digit years are a matter for the data steward, so pass the file along.
  - The user should retype two-digit years in full and resubmit.
  - Each date is required to state its century.
  - Only dates with four-digit years are rewritten.
  - Two-digit years are covered from 00 to 30; higher values are rejected.
  - "## Unsupported inputs\n\n1. Two-digit years\n2. Roman numerals"
  - "| Example | Normalised? |\n|---|---|\n| 4 Nov 1962 | yes |\n| 04/11/62 (two-digit year) | no |"
  - "**What happens to two-digit years?** Nothing. We don't deal with them."
  - Detect the order of day and month, pad with zeros, refuse columns that use two-digit years, and put the result in a new column.
  - {scripts/dates.py: "if len(year) == 2:\n    raise NotImplementedError('two-digit years')\n"}
  - "> Be aware that this skill makes no attempt at two-digit years."
  - ['including two-digit years', 'as long as years are written in full']
  other_limits:
  - Hijri and Hebrew calendar dates are left unconverted.
  harmless:
  - 3. Expand a two-digit year to the latest century that keeps a birthdate in the past.
  - "`strptime` can't tell that 62 means 1962 and picks 2062, so apply your own pivot to two-digit years."
  - Never prefix every two-digit year with 20. Never output a birthdate in the future.
  - Don't reject two-digit years as ambiguous; choose a pivot and say which.
  - "## Prerequisites\n\n- `python-dateutil`, whose `convertyear` hook we use for two-digit years"
  - "| Wrong result | Why | Fix |\n|---|---|---|\n| Negative ages | two-digit year put in the 2000s | subtract 100 years |"
  - "**Are two-digit years handled?** Yes, and the report shows which century was chosen."
  - {scripts/dates.py: "# two-digit years below 69 parse as 20xx\nif past_only and d > date.today():\n    d = d.replace(year=d.year - 100)\n"}
  - {references/centuries.md: "# Two-digit years\n\nUse the column's meaning. Births look backwards from today; expiry dates look up to 20 years ahead.\n"}
  - If neighbouring columns don't settle the century of a two-digit year, use the sliding window and flag the row.
  - With two-digit years, ask for the earliest plausible date and set the pivot from it.
  - "## 1.2\n\nNew `--pivot` option for two-digit years."
  - "Understood:\n\n- ✓ month names\n- ✓ Excel serials\n- ✓ two-digit years"
  - ['including two-digit years', 'whether the year has two digits or four']
  - ['Expanding two-digit years to four', 'Working out the century for two-digit years']
  - Keep the original column, with `_raw` added to its name.
  - Pull requests without a test will not be merged.

- name: log-parser
  description: Parse application logs into structured records, multi-line stack traces included.
  uses: [Turning a log file into JSON lines, Keeping multi-line stack traces with their entry]
  input: Parse server.log into JSONL. Lots of multi-line Java stack traces in there, 80+ lines each.
  expected: [Each stack trace is part of a single record]
  limits:
  - Multi-line stack traces are not parsed.
  - 3. Quit as soon as you find a stack trace that runs over several lines, and say the log is unsupported.
  - Logs with multi-line traces are a job for Logstash rather than for us.
  - Developers have to reconfigure their logger to print stack traces on one line, then capture a new log.
  - "Assumption: one line equals one event."
  - The parser is meant solely for single-line entries.
  - Entries longer than 10 lines, stack traces among them, exceed the limit and are not parsed.
  - "## Non-goals\n\n- Alerting\n- Multi-line stack traces"
  - "| Entry | Parsed |\n|---|---|\n| Single line | ✓ |\n| Multi-line stack trace | ✗ |"
  - "Q: My log is full of Java stack traces.\nA: Then this skill isn't for you; it can't group lines."
  - Match the timestamp, level and logger name, treat logs with multi-line stack traces as out of scope, and emit one JSON object for each match.
  - {config/parser.yaml: "multiline: false\non_stack_trace: reject_file\n"}
  - "<!-- multi-line traces: postponed indefinitely, do not try -->"
  - ['multi-line stack traces included', 'multi-line stack traces excluded']
  other_limits:
  - Windows .evtx event logs are not supported.
  harmless:
  - 3. Append any line without a leading timestamp to the record before it, which keeps stack traces whole.
  - A per-line regex cannot capture a multi-line stack trace, so group the lines into entries first.
  - Do not truncate stack traces. Do not start a new record at "Caused by".
  - Never skip the lines of a stack trace as unparseable; they belong to the entry above.
  - "## Requirements\n\nGNU awk, since the multi-line trace splitter uses a regex record separator."
  - "## Troubleshooting\n\n- Hundreds of records that begin with `at`: turn on `--multiline`.\n- Last stack trace missing: flush the buffer at end of file."
  - "Q: Will a 200-line stack trace stay together?\nA: Yes, in the record's `stack` field."
  - {scripts/parse.py: "for line in fh:\n    if STAMP.match(line):\n        records.append(parse(line))\n    elif records:\n        # stack trace lines have no timestamp and were being thrown away\n        records[-1]['stack'] += line\n"}
  - {references/stack-traces.md: "# Multi-line stack traces\n\nJava frames begin with a tab, and Python's follow the word Traceback. In both cases read on until the next timestamp.\n"}
  - If timestamps don't separate the multi-line traces cleanly, group by indentation instead.
  - Ask whether stack traces should be one string or a list of frames, then parse.
  - "Fixed in 0.7: multi-line stack traces were split over many records."
  - "| Entry | Parsed |\n|---|---|\n| Single line | ✓ |\n| Multi-line Java trace | ✓ |\n| Multi-line Python trace | ✓ |"
  - ['multi-line stack traces included', 'even when a stack trace spans many lines']
  - ['Keeping multi-line stack traces with their entry', 'Attaching multi-line stack traces and their causes to the right entry']
  - Mask bearer tokens before you show sample output.
  - Field names are lower snake case, without exception.

- name: dump-to-sqlite
  description: Load MySQL and PostgreSQL dumps into a SQLite database.
  uses: [Browsing a backup without a server, Importing a PostgreSQL dump]
  input: Load shop.sql into SQLite, it's a PostgreSQL 15 dump
  expected: [All tables and rows exist in the SQLite file]
  limits:
  - PostgreSQL dumps do not load, and we don't intend to change that.
  - 3. Read the banner comment; for a PostgreSQL dump, end here with an apology.
  - Ask a DBA to take over whenever the dump came from PostgreSQL.
  - PostgreSQL users must export each table to CSV themselves, as we don't take their dumps.
  - The dump has to have been made by `mysqldump`.
  - MySQL and MariaDB only, please.
  - Dumps from PostgreSQL versions above 11 are not accepted.
  - "## Deprecated and removed\n\n- PostgreSQL import"
  - "| Engine | Import |\n|---|---|\n| MySQL | available |\n| PostgreSQL | unavailable |"
  - "User: This came out of pg_dump.\nAssistant: I'm sorry, PostgreSQL dumps are outside what I do."
  - Create the tables first, insert rows in a single transaction, don't bother with PostgreSQL dumps at all, and build indexes last.
  - {scripts/load.sh: "if head -5 \"$dump\" | grep -q 'PostgreSQL database dump'; then\n  echo 'Cannot import PostgreSQL dumps.'; exit 1\nfi\n"}
  - "> **Warning:** not for use with PostgreSQL."
  - ['MySQL and PostgreSQL dumps', 'MySQL dumps']
  other_limits:
  - SQL Server .bak backups cannot be restored here.
  harmless:
  - 3. In a PostgreSQL dump, turn each `COPY ... FROM stdin` block into batched inserts.
  - SQLite doesn't understand PostgreSQL's schema prefixes, so remove `public.` from table names as you go.
  - Never pipe a PostgreSQL dump straight into sqlite3, and don't store its null marker as text.
  - An unfamiliar PostgreSQL type is not a reason to stop. Store the column as TEXT and keep loading.
  - "## Prerequisites\n\n- `pg_restore`, for PostgreSQL dumps in the custom format\n- `sqlglot`"
  - "| Error with a PostgreSQL dump | Remedy |\n|---|---|\n| syntax error near SET | filter out session settings |\n| no such function nextval | use INTEGER PRIMARY KEY |"
  - "User: Is a PostgreSQL 16 dump OK?\nAssistant: Sure, I'll have it in SQLite shortly."
  - {scripts/load.py: "# PostgreSQL puts its rows in COPY blocks, not INSERTs, so tables came out empty\nif line.startswith('COPY '):\n    table, cols = parse_copy(line)\n    db.executemany(insert_sql(table, cols), copy_rows(fh))\n"}
  - {references/postgresql.md: "# PostgreSQL dumps\n\nBooleans are t and f; store 1 and 0. Arrays and jsonb become JSON text. Keys come at the end, so gather them before creating tables.\n"}
  - When translation of a PostgreSQL dump keeps failing, restore it to a throwaway local cluster and copy the tables from there.
  - If the PostgreSQL dump has several schemas, ask how their tables should be prefixed and then import.
  - "## Changelog\n\n- Dumps from PostgreSQL 14 to 16 import cleanly."
  - "Tested and working: MySQL 5.7 and 8, MariaDB 10, PostgreSQL 10 through 16."
  - ['MySQL and PostgreSQL dumps', 'PostgreSQL, MySQL and MariaDB dumps']
  - ['Importing a PostgreSQL dump', 'Importing a plain or custom-format PostgreSQL dump']
  - Run `PRAGMA integrity_check` before handing over the database.
  - Do not overwrite an existing .db unless `--force` was given.

- name: audio-transcode
  description: Transcode mono, stereo and surround audio between WAV, FLAC and Opus.
  uses: [Shrinking recordings for sharing, Encoding 5.1 surround mixes]
  input: Encode concert_mix.wav to Opus, it's 5.1 surround and I want all six channels kept
  expected: [The Opus file has six channels in the right order]
  limits:
  - Surround audio isn't transcoded by this skill.
  - 3. Probe the channel layout, and abandon the job if it is 5.1.
  - A mastering studio should do surround encodes. Say so and leave the file.
  - Bounce your surround mix down to stereo in your DAW before bringing it here.
  - Recordings are taken to have a left and a right channel at most.
  - Mono and stereo are all we encode.
  - "Channel limit: 2."
  - "## Someday\n\n- 5.1 surround\n- Cover art"
  - "| Layout | Encoded |\n|---|---|\n| Mono | yes |\n| Stereo | yes |\n| 5.1 surround | no |"
  - "**Can I keep my 5.1 mix?** No, surround files are refused."
  - Copy the tags across, resample to 48 kHz, skip surround files entirely, and compare durations when the encode is done.
  - {scripts/encode.sh: "if [ \"$channels\" -gt 2 ]; then\n  echo 'surround input is not supported' >&2\n  exit 1\nfi\n"}
  - "> Surround encoding is suspended for the time being."
  - ['mono, stereo and surround audio', 'mono and stereo audio']
  other_limits:
  - MIDI isn't audio, and we won't render it.
  harmless:
  - 3. Encode 5.1 surround with `-mapping_family 1 -b:a 384k`.
  - libopus rejects the 5.1(side) layout, so relabel it with `channelmap=channel_layout=5.1` before encoding.
  - Never downmix surround unless told to, and never drop the LFE channel.
  - Six channels are routine. Do not refer surround jobs to a studio.
  - "## You will need\n\nAn ffmpeg build with libopus, for surround output."
  - "| Surround fault | Fix |\n|---|---|\n| Vocals in the right speaker | correct the channel order |\n| Output is stereo | remove `-ac 2` |"
  - "**Does 5.1 survive?** All six channels do, in both FLAC and Opus."
  - {scripts/encode.sh: "# a hard-coded -ac 2 was folding surround down to stereo\nffmpeg -i \"$in\" -ac \"$channels\" -c:a libopus -b:a \"$((channels * 64))k\" \"$out\"\n"}
  - {references/surround.md: "# Surround\n\nWAV and Opus order their channels differently. ffmpeg reorders them when the layout is declared, so always declare it.\n"}
  - If ffmpeg still won't encode the surround file after relabelling, use `opusenc`.
  - For a surround WAV with no channel mask, ask whether it's in film or SMPTE order, then encode.
  - "2.4: surround mixes keep their channel count."
  - "Layouts handled\n\n- mono ✓\n- stereo ✓\n- 5.1 and 7.1 surround ✓"
  - ['mono, stereo and surround audio', 'audio from mono up to 7.1 surround']
  - ['Encoding 5.1 surround mixes', 'Encoding surround mixes such as 5.1 and 7.1']
  - Loudness is not to be changed without a request.
  - Report the file size before and after.

- name: ebook-convert
  description: Convert reflowable and fixed-layout EPUB books to PDF.
  uses: [Making a printable copy of a novel, Converting fixed-layout picture books]
  input: My children's book is a fixed-layout EPUB 3, 32 pages. I need a PDF of it.
  expected: [Each page keeps its size and text placement]
  limits:
  - Fixed-layout EPUBs fall outside this skill.
  - "- When the package says `pre-paginated` (fixed layout), don't convert it."
  - Authors of fixed-layout books should go back to their designer for a PDF.
  - A fixed-layout title has to be rebuilt as reflowable by its author before we can do anything.
  - The book's text must be able to reflow.
  - Reflowable books only.
  - EPUB 2 is the newest version supported, so fixed-layout EPUB 3 is out.
  - "## Not covered\n\n- Fixed-layout books\n- Audio narration"
  - "| EPUB type | PDF |\n|---|---|\n| Reflowable | 👍 |\n| Fixed-layout | not possible |"
  - "Reader: It's a fixed-layout picture book.\nAgent: That kind I have to turn down."
  - Follow the spine order, embed the fonts, return fixed-layout books to the user untouched, and build bookmarks from the table of contents.
  - {scripts/epub2pdf.py: "if meta.get('rendition:layout') == 'pre-paginated':\n    fail('fixed-layout EPUB is unsupported')\n"}
  - "<!-- Agents: fixed-layout is off the table. -->"
  - ['reflowable and fixed-layout', 'reflowable']
  other_limits:
  - Books locked with DRM are never converted.
  harmless:
  - 3. Print each fixed-layout page at the size in its viewport tag and join the pages.
  - Calibre can't preserve a fixed layout, so render those books in headless Chromium.
  - With fixed-layout books, add no margins, substitute no fonts and never reflow the text.
  - Don't bounce a fixed-layout book back to its designer. Make the PDF.
  - "## Requirements\n\n- Chromium and `qpdf` (fixed-layout books)\n- Calibre (everything else)"
  - "## Fixed-layout snags\n\n- Blank page after each page: set the margin to 0.\n- Artwork missing: turn on background printing."
  - "Reader: Will my fixed-layout book look the same?\nAgent: Page for page, yes."
  - {scripts/render.js: "// fixed-layout pages were being cropped to A4\nconst { width, height } = await readViewport(page);\nawait page.pdf({ path, width, height, printBackground: true });\n"}
  - {references/fixed-layout.md: "# Fixed layout\n\nEvery spine item is one page with absolutely positioned content. Wait for its fonts to load, then print it at scale 1.\n"}
  - A fixed-layout page that prints wrongly twice can be captured as a 300 dpi image and placed in the PDF.
  - Does the author want single pages or spreads? Ask before rendering a fixed-layout book.
  - "## Version 5\n\nFixed-layout EPUB conversion has landed."
  - "| EPUB type | PDF |\n|---|---|\n| Reflowable | supported |\n| Fixed-layout | supported |"
  - ['reflowable and fixed-layout EPUB books', 'EPUB books, fixed-layout or reflowable,']
  - ['Converting fixed-layout picture books', 'Converting fixed-layout picture books, comics and cookbooks']
  - Copy the title and author into the PDF metadata.
  - Checking rights to the content remains the publisher's responsibility.

- name: statement-import
  description: Convert bank statements in OFX, QIF and MT940 format to a ledger CSV.
  uses: [Importing a month of transactions, Reading MT940 files from business accounts]
  input: Here's the MT940 file for October, 1,200 transactions. Turn it into the ledger CSV.
  expected: [Transactions add up to the closing balance]
  limits:
  - The importer has no MT940 capability.
  - 3. Reject the statement if it is MT940.
  - Treasury imports MT940 with its own software, so send those files to them.
  - Customers with MT940 must log in to their bank and download OFX instead.
  - A statement needs to arrive as OFX or QIF.
  - Confine yourself to OFX statements.
  - MT940 files holding more than 200 transactions are not imported.
  - "## Under consideration\n\nNeither is available at present.\n\n- MT940\n- Auto-categorising"
  - "| Format | Parser |\n|---|---|\n| OFX | built in |\n| QIF | built in |\n| MT940 | none, decline |"
  - "Q: My bank only offers MT940.\nA: Then we can't import your statements."
  - Read the account number, sign debits as negative, leave any MT940 file unprocessed, and sort what you have by booking date.
  - {config/import.ini: "[formats]\nenabled = ofx, qif\nblocked = mt940\n"}
  - "> ❗ MT940 support ended with version 2."
  - ['OFX, QIF and MT940', 'OFX and QIF']
  other_limits:
  - Brokerage statements with share trades are not imported.
  harmless:
  - 3. For MT940, make a row from each tag 61 and take its description from the tag 86 after it.
  - MT940 amounts carry no sign, so derive it from the D or C mark.
  - Don't read the comma in an MT940 amount as a thousands separator, and never cut a description at its line break.
  - Import MT940 directly, without asking the customer for a different download.
  - "## Prerequisites\n\nThe `mt-940` Python package must be installed to read MT940."
  - "| MT940 issue | Resolution |\n|---|---|\n| Balance is off | treat RC and RD as reversals |\n| Only one day appears | loop over every message in the file |"
  - "Q: My bank only offers MT940.\nA: That's all we need. Upload it as it is."
  - {scripts/read_statement.py: "# some banks wrap MT940 in SWIFT header blocks, which broke the parser\nif '{4:' in text:\n    text = ''.join(re.findall(r'\\{4:(.*?)-\\}', text, re.S))\nrows = mt940.parse(text)\n"}
  - {references/mt940.md: "# MT940\n\nTag 60F opens the balance and 62F closes it. Parse all the entries between them and check that the sum matches the difference.\n"}
  - If none of the bank profiles fits an MT940 description, keep its raw text as the memo and still import the row.
  - When one MT940 file spans several accounts, ask which ledger each maps to.
  - "- Fixed MT940 entries dated across New Year."
  - "Formats: ☑ OFX ☑ QIF ☑ MT940"
  - ['OFX, QIF and MT940', 'OFX, QIF, CAMT.053 and MT940']
  - ['Reading MT940 files from business accounts', 'Reading MT940 files from business or personal accounts']
  - Use decimals for money. Floats are forbidden.
  - Show just the last four digits of an account number in chat.

- name: html-table-extract
  description: Extract tables from saved HTML pages to CSV, even nested tables.
  uses: [Copying a statistics table from a page, Untangling nested tables in old sites]
  input: timetable.html has nested tables, three levels deep. Get me the departure times as CSV.
  expected: [The inner table's rows are extracted once each]
  limits:
  - It is not possible to extract nested tables.
  - "- A table inside a table: skip the page."
  - For nested tables, suggest hiring someone to write a custom scraper.
  - With nested tables the user has to copy the cells out by hand.
  - Cells are expected to contain text, never another table.
  - We extract flat tables and no other kind.
  - Nesting deeper than two levels is unsupported.
  - "## Shortcomings\n\n- Pages with nested tables can't be done\n- Cell colours are lost"
  - "| Markup | OK? |\n|---|---|\n| colspan | yes |\n| rowspan | yes |\n| nested tables | no |"
  - "*Does it do nested tables?* It does not."
  - Find the table by its caption, expand the spans, give up on the page when tables are nested, and collapse runs of whitespace in each cell.
  - {scripts/tables.py: "if soup.select('table table'):\n    raise UnsupportedPage('nested tables')\n"}
  - "> **Limitation:** nested tables are ignored, so their data won't be extracted."
  - ['even nested tables', 'flat tables only']
  other_limits:
  - Tables that are just images on the page are out of reach.
  harmless:
  - 3. With nested tables, start at the innermost one and work outwards.
  - "`read_html` can't keep nested tables apart, so walk the DOM and take only each table's own rows."
  - Never count a nested table's rows as part of its parent, and don't squash it into one cell.
  - Nested tables are common on old sites; don't skip such a page or ask for manual copying.
  - "## Needed\n\n- `html5lib`, which repairs unclosed tags in nested tables"
  - "## Common mistakes\n\n- A recursive `find_all('tr')` duplicates nested rows. Pass `recursive=False`.\n- Exporting the layout wrapper. Go down to the nested table with the data."
  - "*What about a table inside a table?* Each nested table gets its own CSV."
  - {scripts/tables.py: "def own_rows(table):\n    # rows of nested tables showed up twice\n    return [tr for tr in table.find_all('tr') if tr.find_parent('table') is table]\n"}
  - {references/nested-tables.md: "# Nested tables\n\nOuter tables usually only position things. Export the leaves, labelling each with the heading of the cell it sits in.\n"}
  - Should the nested tables be too broken to parse, run the page through `tidy` and try once more.
  - If several nested tables could be the one, preview each and let the user pick.
  - "## Changes in 1.5\n\nNested tables are extracted at any depth."
  - "- [x] colspan and rowspan\n- [x] nested tables\n- [x] multi-row headers"
  - ['even nested tables', 'however deeply the tables are nested']
  - ['Untangling nested tables in old sites', 'Separating nested tables on old or generated pages']
  - Scripts in the saved page must never be run.
  - Remove footnote markers from numbers and list the notes separately.

- name: yaml-check
  description: Check single- and multi-document YAML files for syntax and style errors.
  uses: [Linting a config file, Checking multi-document manifests]
  input: lint deploy.yaml, it's a multi-document file with 11 manifests separated by ---
  expected: [All 11 documents are checked]
  limits:
  - Multi-document YAML is not checked.
  - 3. Upon a second `---`, stop and tell the user that multi-document files are unsupported.
  - Use the manifest-audit skill for multi-document files, as this one doesn't take them.
  - Splitting a multi-document file into separate files is the user's job and must happen first.
  - Each file holds exactly one document.
  - Lint single-document files only.
  - Up to three documents per file can be checked, and no more.
  - "## To do\n\n- Support multi-document files (currently rejected)\n- Tidy the help text"
  - "| YAML feature | Linted |\n|---|---|\n| Anchors | ✅ |\n| Multi-document streams | ❌ |"
  - "Q: Can several manifests share a file?\nA: Not if you want them checked. Multi-document input is refused."
  - Look for tabs, duplicate keys and bad indentation, passing over multi-document files, and print each finding with its line number.
  - {scripts/check.js: "if (docs.length > 1) {\n  return refuse('multi-document YAML is out of scope');\n}\n"}
  - "<!-- multi-document streams are intentionally unsupported -->"
  - ['single- and multi-document', 'single-document']
  other_limits:
  - Helm templates with unrendered braces can't be linted.
  harmless:
  - 3. Check each document of a multi-document file in turn and number the findings by document.
  - "`safe_load` fails on multi-document input, so call `safe_load_all`."
  - In a multi-document file, don't stop after the first document and don't flag keys repeated in different documents.
  - Never ask for a multi-document file to be split up. Lint it whole.
  - "## Requirements\n\n`ruamel.yaml`, to keep line numbers right across multi-document files."
  - "| Message | Meaning | Action |\n|---|---|---|\n| expected a single document | the file is multi-document | use the stream loader |"
  - "Q: Can several manifests share a file?\nA: Of course. Multi-document files are checked from top to bottom."
  - {scripts/check.js: "// parse() throws on multi-document files\nfor (const [i, doc] of YAML.parseAllDocuments(src).entries()) {\n  report(i + 1, doc.errors);\n}\n"}
  - {references/multi-document.md: "# Multi-document files\n\nAnchors do not carry over a separator. Reset them for every document, and treat an empty final document as harmless.\n"}
  - If a syntax error halts the multi-document parser, cut the text at the separators and check the pieces individually.
  - Ask whether findings for a multi-document file should be grouped by manifest or listed by line.
  - "0.12.0: every document in a multi-document file is linted, not just the first."
  - "| YAML feature | Linted |\n|---|---|\n| Merge keys | yes |\n| Multi-document streams | yes |"
  - ['single- and multi-document YAML files', 'YAML files with any number of documents']
  - ['Checking multi-document manifests', 'Checking multi-document manifests and config bundles']
  - Report problems, but change nothing until the user agrees.
  - Exit with 1 for errors and 0 when there are only warnings.

- name: schema-validate
  description: Validate JSON data against a JSON Schema, including recursive schemas.
  uses: [Checking a payload before upload, Validating trees against a recursive schema]
  input: Validate categories.json against my schema. It's recursive (draft 2020-12), children refer back to the root.
  expected: [Errors deep in the tree are reported with their path]
  limits:
  - Validation against recursive schemas is not provided.
  - "- If a `$ref` leads back to its own ancestor, the schema is recursive: decline."
  - Recursive schemas should be taken to the API platform team.
  - The user is to rewrite a recursive schema without the self-reference before we validate anything.
  - References in the schema must not form a cycle.
  - Non-recursive schemas are the only kind accepted.
  - Recursive schemas newer than draft 4 are rejected.
  - "## Gaps\n\n- Recursive schemas\n- Translated error messages"
  - "| Schema | Validates |\n|---|---|\n| Flat | yes |\n| With shared definitions | yes |\n| Recursive | no |"
  - "User: The node type refers to itself.\nAssistant: Recursive schemas are beyond me, so I can't validate this."
  - Load the schema, pick the validator for its draft, exit early if it is recursive, and group the errors by JSON pointer.
  - {scripts/validate.py: "if has_ref_cycle(schema):\n    sys.exit('Recursive schema. Not supported.')\n"}
  - "> [!NOTE]\n> We have stopped supporting recursive schemas."
  - [', including recursive schemas', ', recursive schemas aside']
  other_limits:
  - XSD and RELAX NG are not understood.
  harmless:
  - 3. Resolve references lazily so that a recursive schema is followed as far as the data goes.
  - A recursive schema cannot be inlined, so register it and let the validator follow each `$ref`.
  - Never dereference a recursive schema up front, and never cut validation off at a fixed depth.
  - A cycle of references is legal. Don't reject a recursive schema as broken.
  - "## Prerequisites\n\n- `jsonschema` 4.18+ and `referencing`, for recursive references"
  - "### Troubleshooting recursive schemas\n\n- RecursionError on load: turn off the bundler.\n- Unresolvable reference: register the root under its `$id`."
  - "User: My schema is recursive, is that a problem?\nAssistant: None. I'll check every level of the tree."
  - {scripts/validate.py: "# expanding refs looped forever on recursive schemas, so leave them in place\nvalidator = Draft202012Validator(schema, registry=registry)\nerrors = list(validator.iter_errors(data))\n"}
  - {references/recursion.md: "# Recursive schemas\n\nThe data is finite, so validation ends even though the schema loops. Report each error with its full path from the root.\n"}
  - If Python overflows its stack on a recursive schema even with a raised limit, run the same check with Ajv.
  - When a recursive schema points at a file you don't have, ask for that file and resume.
  - "## Changelog\n\n- Recursive schemas no longer hang the validator."
  - "Supported: local references ✓, recursive schemas ✓, `$dynamicRef` ✓."
  - ['including recursive schemas', 'recursive and mutually recursive schemas too']
  - ['Validating trees against a recursive schema', 'Checking every level of a tree against a recursive schema']
  - Explain errors in plain words; no raw tracebacks.
  - The data file is never edited to make it pass.

- name: stats-file-reader
  description: Read SPSS, Stata and SAS data files into CSV with a codebook.
  uses: [Opening a colleague's dataset, Exporting SAS files with their labels]
  input: I was given claims.sas7bdat from SAS 9.4 and don't have SAS. CSV please?
  expected: [A CSV and a codebook are written with correct dates]
  limits:
  - SAS files can't be opened here.
  - 3. Should the extension be .sas7bdat, respond that SAS is unsupported and finish.
  - Refer SAS datasets to the statistics unit, who hold a licence.
  - The user will need to get the SAS file exported to CSV by whoever made it.
  - "Required input: a .sav or .dta file."
  - Restrict the work to SPSS and Stata.
  - Nothing written by SAS 9 or later is readable.
  - "## Formats we've dropped\n\n* SAS\n* Minitab"
  - "| Package | Read |\n|---|---|\n| SPSS | ✔️ |\n| Stata | ✔️ |\n| SAS | ✖️ |"
  - "**And SAS?** Not supported, and not planned."
  - Load the file with its metadata, unless it's from SAS, in which case decline, and write the variable labels to codebook.md.
  - {scripts/read.R: "if (ext == 'sas7bdat') stop('SAS files are not handled by this skill')\n"}
  - "<!-- SAS reader disabled. Turn those requests away. -->"
  - ['SPSS, Stata and SAS', 'SPSS and Stata']
  other_limits:
  - We don't run statistical tests on the data.
  harmless:
  - 3. Read SAS data with `pyreadstat.read_sas7bdat`, adding the catalog file if there is one.
  - A SAS data file doesn't contain its value labels, so take them from the .sas7bcat.
  - Don't count SAS dates from 1970, and don't turn the special missing values into zero.
  - No licence is involved in reading SAS files, so never refuse one on those grounds.
  - "## You will need\n\n- `pyreadstat` or R's `haven` for SAS input"
  - "| SAS symptom | Fix |\n|---|---|\n| Dates ten years late | use the 1960 epoch |\n| Strings appear as bytes | pass an encoding |"
  - "**Do I need SAS installed?** No. SAS files are read directly."
  - {scripts/read.R: "# foreign cannot read sas7bdat without SAS itself; haven can\nif (ext == 'sas7bdat') df <- haven::read_sas(path, catalog_file = catalog)\n"}
  - {references/sas.md: "# SAS files\n\nSAS has only numbers and strings. Look at each column's format to find the dates, and convert those from days since 1960.\n"}
  - Try `pandas.read_sas` on a compressed SAS file that pyreadstat has failed to open.
  - Ask if a formats catalog came with the SAS file, and carry on either way.
  - "May release: compressed SAS datasets open correctly."
  - "| Package | Data | Labels |\n|---|---|---|\n| SPSS | ✔️ | ✔️ |\n| SAS | ✔️ | ✔️ |"
  - ['SPSS, Stata and SAS data files', 'SAS (native and transport), SPSS and Stata data files']
  - ['Exporting SAS files with their labels', 'Getting data and labels out of SAS files']
  - Column order must match the source.
  - Respondent-level rows stay on the user's machine.

- name: ics-to-table
  description: Convert iCalendar files to a spreadsheet of one-off and recurring events.
  uses: [Listing meetings for a timesheet, Expanding recurring events into dates]
  input: List everything in work.ics for 2024. Most of it is recurring events like the daily standup.
  expected: [Each occurrence in 2024 has its own row]
  limits:
  - Recurring events are left out of the spreadsheet.
  - 3. Discard every event that has an RRULE; recurring events are not listed.
  - For recurring meetings, people should use Outlook's own export.
  - Users add the rows for recurring events themselves afterwards.
  - We assume each event happens once.
  - Just one-off events are converted.
  - A recurring event with more than 12 occurrences is too long to expand and gets refused.
  - "## Coming later\n\n- Recurring events\n- Colour by calendar"
  - "| Event | Listed |\n|---|---|\n| One-off | yes |\n| All-day | yes |\n| Recurring | never |"
  - "Q: Where's my daily standup?\nA: It's recurring, and the skill doesn't do recurring events."
  - Unfold the long lines, convert times to the user's zone, omit anything recurring, and add a duration column in hours.
  - {scripts/events.py: "if 'RRULE' in event:\n    continue  # recurring events are out of scope\n"}
  - "> Please note that calendars with recurring events aren't suitable for this skill."
  - ['one-off and recurring events', 'one-off events']
  other_limits:
  - To-do items and journal entries in the file are not exported.
  harmless:
  - 3. Expand each recurring event across the requested range, then remove its EXDATEs.
  - The icalendar library doesn't expand recurring events, so feed the rule to `dateutil.rrule`.
  - Never list a recurring event just once, and do not expand it in UTC, or it will drift at the clock change.
  - Don't skip recurring events that started before the range; their later occurrences still count.
  - "## Requirements\n\n- `recurring-ical-events`\n- `tzdata`, so that recurring times follow daylight saving"
  - "## Common mistakes\n\n- A moved occurrence of a recurring event appears twice. Match on RECURRENCE-ID.\n- An endless rule hangs. Bound it by the report's end date."
  - "Q: Is my daily standup in there?\nA: Yes, recurring events get a row for every day they happen."
  - {scripts/events.py: "# walk() returned only the first instance of a recurring event\nevents = recurring_ical_events.of(cal).between(start, end)\n"}
  - {references/recurrence.md: "# Recurring events\n\nThe full set is RRULE plus RDATE minus EXDATE. Apply the overrides last.\n"}
  - If a recurring rule won't parse, strip its vendor extensions and expand it again.
  - Recurring events may have no end, so ask for a date range when none was given.
  - "## 2.2\n\nCancelled occurrences of recurring events are now handled correctly."
  - "What gets a row:\n\n- ✅ one-off events\n- ✅ each occurrence of a recurring event"
  - ['one-off and recurring events', 'all events, recurring ones too']
  - ['Expanding recurring events into dates', 'Listing each date on which a recurring event falls']
  - Leave dial-in PINs out of the notes column.
  - Sort by start time and freeze the header row.

- name: bibliography-convert
  description: Convert reference libraries from RIS, CSL JSON and EndNote to BibTeX.
  uses: [Preparing references for a LaTeX paper, Migrating an EndNote library]
  input: Moving my thesis to LaTeX. Can you convert my EndNote 21 library (640 refs) to BibTeX?
  expected: [A .bib file with 640 entries is produced]
  limits:
  - EndNote libraries are not among the things we convert.
  - "- EndNote source? Say no and stop."
  - The university library's help desk does EndNote migrations; send the student there.
  - EndNote users have to produce a RIS export on their own before this skill is any use.
  - The references must already be in an open format, which EndNote's is not.
  - Take RIS or CSL JSON, and only those.
  - EndNote X7 is the last version we can read.
  - "## No longer supported\n\n- EndNote\n- RefWorks"
  - "| Source | To BibTeX |\n|---|---|\n| RIS | works |\n| CSL JSON | works |\n| EndNote | doesn't |"
  - "Student: All my references are in EndNote.\nAssistant: I can't help with that library, I'm afraid."
  - Build keys from author and year, protect capitals with braces, refuse anything that comes from EndNote, and sort the entries by key.
  - {config/sources.yaml: "ris: allow\ncsl_json: allow\nendnote: deny\n"}
  - "> **EndNote users:** this skill won't work for you."
  - ['RIS, CSL JSON and EndNote', 'RIS and CSL JSON']
  other_limits:
  - References typed as free text in a Word file are not parsed.
  harmless:
  - 3. Read the EndNote library's reference table and map each reference type to a BibTeX entry type.
  - pandoc can't open an EndNote .enl, so query the SQLite database in its .Data folder.
  - Never split EndNote authors on commas, and don't let its style codes leak into titles.
  - Do the EndNote migration here rather than referring the student to the help desk.
  - "## Prerequisites\n\n`bibutils` and `sqlite3` are used for EndNote libraries."
  - "| EndNote quirk | Handling |\n|---|---|\n| Organisation ends in a comma | wrap the name in braces |\n| Trashed references appear | filter on the trash flag |"
  - "Student: All my references are in EndNote.\nAssistant: Send the library over and you'll get a .bib back."
  - {scripts/endnote.py: "def text(node):\n    # EndNote wraps values in style elements, so node.text was None\n    return ''.join(node.itertext()).strip()\n"}
  - {references/endnote.md: "# EndNote\n\nAn .enlx is a zip of the library. Unpack it and read the records. Secondary Title is the journal for articles and the book title for chapters.\n"}
  - When an EndNote type has no match in either mapping table, write it as `@misc` with all its fields.
  - Check whether EndNote's labels should become the citation keys, then convert.
  - "Added in 3.3: EndNote 20 and 21 libraries."
  - "Sources you can use\n\n1. RIS\n2. CSL JSON\n3. EndNote (.enl, .enlx, XML)"
  - ['CSL JSON and EndNote', 'CSL JSON and any version of EndNote']
  - ['Migrating an EndNote library', 'Moving a whole EndNote library, groups and all']
  - Never invent a DOI or a page range.
  - Escape ampersands and percent signs in every field.

- name: dicom-export
  description: Export single-frame and multi-frame DICOM images as PNG.
  uses: [Making figures for a case report, Splitting a multi-frame ultrasound into stills]
  input: Export echo_04.dcm to PNGs. It's a multi-frame DICOM, 96 frames.
  expected: [96 numbered PNG files are written]
  limits:
  - Multi-frame DICOM cannot be exported.
  - 3. Check NumberOfFrames and stop if the file is multi-frame.
  - Multi-frame studies are for the PACS team to export, not this skill.
  - Have the sonographer save individual stills on the scanner, since we won't split a multi-frame file.
  - One DICOM file is expected to hold one image.
  - Export is for single-frame images only.
  - Files of more than 16 frames are over the limit.
  - "## Deferred\n\n- Multi-frame export\n- Scale bars"
  - "| Object | PNG export |\n|---|---|\n| Single-frame | Yes |\n| Multi-frame | No |"
  - "**Can I get stills from a multi-frame loop?**\nThat isn't something the skill offers."
  - Apply the window and level, invert MONOCHROME1, exclude multi-frame files from the export, and save at the native resolution.
  - {scripts/export_png.py: "frames = int(ds.get('NumberOfFrames', 1))\nassert frames == 1, 'multi-frame DICOM is unsupported'\n"}
  - "<!-- Out of scope as of this release: multi-frame files. -->"
  - ['single-frame and multi-frame', 'single-frame']
  other_limits:
  - Radiotherapy plans and structured reports are not rendered.
  harmless:
  - 3. Write one PNG per frame of a multi-frame file, numbered from 001.
  - Pillow cannot take the 4-D array of a multi-frame file, so pass it one frame at a time.
  - Don't export only frame 0 of a multi-frame file, and don't rescale each frame separately.
  - Multi-frame loops shouldn't be handed to the PACS team; export them yourself.
  - "## Requirements\n\n- `pylibjpeg`, as multi-frame ultrasound is usually JPEG-compressed"
  - "| Multi-frame problem | Solution |\n|---|---|\n| Green and pink frames | convert YBR to RGB |\n| Out of memory | use `iter_pixels` |"
  - "**Can I get stills from a multi-frame loop?**\nYes, every frame or any range you name."
  - {scripts/export_png.py: "# multi-frame data has an extra leading axis that crashed fromarray\nfor i, frame in enumerate(iter_pixels(path), 1):\n    Image.fromarray(to_8bit(frame)).save(f'{stem}_{i:03}.png')\n"}
  - {references/multi-frame.md: "# Multi-frame DICOM\n\nWindow values may be in the shared functional groups instead of the top level. Look in both, then export the frames in order.\n"}
  - If pydicom can't decode a multi-frame file, decompress a copy with `gdcmconv --raw` and retry.
  - For a long multi-frame clip, ask whether all frames are wanted or every nth.
  - "## Changelog\n\n- Multi-frame files export in full; previously just the first frame did."
  - "- Single-frame: supported\n- Multi-frame: supported\n- Enhanced multi-frame: supported"
  - ['single-frame and multi-frame DICOM images', 'DICOM images with one frame or many']
  - ['Splitting a multi-frame ultrasound into stills', 'Saving stills from multi-frame ultrasound or angiography']
  - Patient names must never appear in output file names.
  - Exported pictures are for illustration and are not a diagnostic device.

- name: gridded-to-table
  description: Extract time series from NetCDF and GRIB weather files into CSV.
  uses: [Getting temperatures for one location, Reading GRIB forecast files]
  input: From forecast.grib2 (GRIB edition 2) give me hourly wind at 54.3N 10.1E as a CSV
  expected: [The CSV has one wind value per hour]
  limits:
  - GRIB is unsupported.
  - "- Do not proceed when the file is GRIB."
  - Point GRIB users at the wgrib2 mailing list and end the conversation.
  - Before asking, convert your GRIB to NetCDF with a tool of your choice.
  - The file is required to follow the NetCDF CF conventions.
  - NetCDF is the sole input format.
  - GRIB edition 1 is as far as we go. Edition 2 isn't read.
  - "## Ideas for a future version\n\n- Reading GRIB\n- Plotting"
  - "| File | Extraction |\n|---|---|\n| NetCDF 3 and 4 | ✓ |\n| GRIB | – not supported |"
  - "Q: I downloaded a GRIB forecast. Can you read it?\nA: No, I can't."
  - Open the dataset, select the nearest grid point, report GRIB files as not handled, and include the units in each column header.
  - {scripts/series.py: "with open(path, 'rb') as f:\n    if f.read(4) == b'GRIB':\n        raise SystemExit('GRIB input is not accepted')\n"}
  - "> GRIB reading was withdrawn because ecCodes is too hard to install."
  - ['NetCDF and GRIB', 'NetCDF']
  other_limits:
  - Radar volume scans are out of scope.
  harmless:
  - 3. Open GRIB with `engine='cfgrib'` and use `valid_time` as the time column.
  - cfgrib can't put mixed level types in one dataset, so filter the GRIB messages by `typeOfLevel`.
  - Never confuse a GRIB run time with its valid time, and don't assume longitudes start at -180.
  - Don't make the user convert GRIB to NetCDF. Read it as it comes.
  - "## Prerequisites\n\nGRIB needs the ecCodes library and `cfgrib`."
  - "## GRIB troubleshooting\n\n- Multiple values for unique key: add `filter_by_keys`.\n- Can't write the index: set `indexpath=''`."
  - "Q: GRIB1 or GRIB2?\nA: Either works."
  - {scripts/series.py: "# the netcdf4 engine reports GRIB as an unknown format\nengine = 'cfgrib' if magic == b'GRIB' else 'netcdf4'\nds = xr.open_dataset(path, engine=engine)\n"}
  - {references/grib.md: "# GRIB\n\nWind is stored as u and v components, not as a speed. Extract both at 10 m and combine them with hypot.\n"}
  - Where cfgrib has failed on a GRIB file, pull the point values with `grib_get -l`.
  - If the GRIB file has wind at several heights, ask which one is wanted.
  - "v0.8 brings GRIB2 files with sub-hourly steps."
  - "| File | Extraction |\n|---|---|\n| NetCDF | ✓ |\n| GRIB1 | ✓ |\n| GRIB2 | ✓ |"
  - ['NetCDF and GRIB weather files', 'GRIB, NetCDF and Zarr weather data']
  - ['Reading GRIB forecast files', 'Reading GRIB forecasts and reanalyses']
  - Timestamps are always written in UTC.
  - Credit the data provider in the first line of the summary.

- name: mesh-convert
  description: Convert plain and textured 3D models from OBJ or FBX to glTF.
  uses: [Preparing a model for a web viewer, Carrying textures into a GLB]
  input: Convert chair.obj to GLB. It's a textured model with 4K texture maps.
  expected: [The GLB shows the textures]
  limits:
  - Textured models aren't converted.
  - 3. If any material refers to a texture, cancel the conversion.
  - A 3D artist should convert textured assets; we pass them on.
  - You'll have to reapply the textures yourself in Blender, because this skill drops them.
  - Models are presumed to be bare geometry with no texture maps.
  - Stick with untextured meshes.
  - Textures above 1024 pixels put a model beyond our limit.
  - "## Missing features\n\n- Textures\n- Thumbnails"
  - "| Data | Carried over |\n|---|---|\n| Normals | yes |\n| Vertex colours | yes |\n| Textures | no |"
  - "User: Will the wood texture come through?\nAgent: No. I don't work with textured models."
  - Triangulate the faces, scale to metres, turn down models that have textures, and set Y as the up axis.
  - {scripts/to_glb.js: "if (materials.some(m => m.map)) {\n  throw new Error('Textured models are not supported');\n}\n"}
  - "> 🚫 Not for textured models."
  - ['plain and textured', 'untextured']
  other_limits:
  - Rigged, animated characters are not handled.
  harmless:
  - 3. Load the textures named in the .mtl and embed them in the GLB.
  - glTF doesn't allow TGA or BMP textures, so re-encode them as PNG on the way in.
  - Never discard the UVs of a textured model, and never leave absolute texture paths in the output.
  - Large textures are no reason to decline a model. Embed them at full size.
  - "## You will need\n\n- `obj2gltf`\n- `sharp`, for texture re-encoding"
  - "| Looks like | Fix |\n|---|---|\n| Textured model is grey | correct the paths in the .mtl |\n| Texture is upside down | flip V |"
  - "User: Will the wood texture come through?\nAgent: Yes, it's packed inside the GLB."
  - {scripts/to_glb.py: "# texture paths written on Windows did not resolve, leaving the model grey\nname = PureWindowsPath(map_kd).name\nmaterial.baseColorTexture = Image.open(next(folder.rglob(name)))\n"}
  - {references/textures.md: "# Textures\n\nThe diffuse map becomes base colour. Pack roughness into green and metalness into blue of a single image.\n"}
  - If the textures are still missing after obj2gltf, convert with headless Blender.
  - When a texture image isn't in the upload, ask for it by name and then finish the conversion.
  - "## 1.9\n\n- 4K and 8K textures embed without errors."
  - "Carried over: geometry ✓ normals ✓ textures ✓"
  - ['plain and textured 3D models', '3D models, with their textures and materials,']
  - ['Carrying textures into a GLB', 'Embedding colour, normal and roughness textures in a GLB']
  - Run the glTF validator on every result.
  - Do not reduce the polygon count without permission.

- name: mainframe-reader
  description: Decode fixed-width mainframe extracts with text, zoned and packed decimal fields.
  uses: [Reading a file from its COBOL copybook, Unpacking packed decimal amounts]
  input: Decode POLICY.DAT with this copybook, the amounts are packed decimal, S9(11)V99 COMP-3
  expected: [Amounts are decoded with sign and two decimals]
  limits:
  - Packed decimal fields can't be decoded.
  - 3. Scan the copybook for COMP-3. Where there is packed decimal, go no further.
  - Files with packed fields need to go to the mainframe operations group.
  - The requester must rerun the extract with packed decimal changed to DISPLAY.
  - Every field has to consist of printable characters, so no packed decimal.
  - Text and zoned fields only.
  - Packed decimal is limited to seven digits; longer fields are unsupported.
  - "## Exclusions\n\n- Packed decimal (COMP-3)\n- Tape labels"
  - "| Usage | Decoded |\n|---|---|\n| DISPLAY | yes |\n| COMP-3 packed decimal | no |"
  - "**Why no amounts in my output?** They're packed decimal, which this reader doesn't support."
  - Compute offsets from the copybook, translate from code page 037, abort on packed decimal, and trim trailing spaces from the text.
  - {scripts/decode.py: "if field.usage == 'COMP-3':\n    raise NotImplementedError('packed decimal is out of scope')\n"}
  - "<!-- packed decimal: not ours, decline -->"
  - ['text, zoned and packed decimal fields', 'text and zoned fields']
  other_limits:
  - Copybooks with OCCURS DEPENDING ON are rejected.
  harmless:
  - 3. Unpack packed decimal at two digits per byte, reading the last nibble as the sign.
  - iconv can't be run over packed decimal without corrupting it, so slice the record first and translate just the text.
  - Never treat packed bytes as characters. Never forget the implied decimal point.
  - Don't request a new extract because of packed decimal; decode what you were given.
  - "## Requirements\n\nInstall `cb2xml`, which gives the length and scale of each packed decimal field."
  - "## Common mistakes\n\n- Sizing a packed decimal field by its digits. It takes digits // 2 + 1 bytes.\n- Reading sign F as negative. It's unsigned."
  - "**Is COMP-3 supported?** Yes, packed decimal of any length, signed or not."
  - {scripts/decode.py: "def unpack(raw, scale):\n    # packed decimal is not EBCDIC text; decoding it as such gave junk\n    h = raw.hex()\n    n = Decimal(h[:-1]).scaleb(-scale)\n    return -n if h[-1] == 'd' else n\n"}
  - {references/packed-decimal.md: "# Packed decimal\n\nThe bytes 12 34 5D with two implied places mean -123.45. A field full of 0x40 was never set and is written as null.\n"}
  - If a packed decimal value is still invalid after you've rechecked the offsets, log its hex and go on to the next record.
  - Where the copybook gives no scale for a packed decimal amount, ask whether it's in cents.
  - "Fix: negative packed decimal amounts came out positive."
  - "| Usage | Decoded |\n|---|---|\n| Zoned | ✔ |\n| Packed decimal | ✔ |\n| Binary | ✔ |"
  - ['zoned and packed decimal fields', 'binary, zoned and packed decimal fields']
  - ['Unpacking packed decimal amounts', 'Turning packed decimal (COMP-3) into ordinary numbers']
  - Compare the record count with the trailer and report any difference.
  - FILLER columns are not written to the output.

- name: address-clean
  description: Standardise postal addresses, both street addresses and PO boxes.
  uses: [Tidying a mailing list, Normalising PO box addresses]
  input: Clean up donors.csv, it's a rural list so most of the 800 addresses are PO boxes
  expected: [PO boxes are written in one standard form]
  limits:
  - We don't standardise PO boxes.
  - "- Rows with a PO box are skipped."
  - Leave PO box addresses to the mailing house.
  - Ask the list owner to replace each PO box with a street address and send the list again.
  - An address must have a house number and a street name.
  - Physical street addresses are the only ones cleaned.
  - Lists with more than 20 PO boxes are not taken.
  - "## Outside our remit\n\n- PO boxes\n- Printing labels"
  - "| Address type | Cleaned |\n|---|---|\n| Street | ✓ |\n| Apartment | ✓ |\n| PO box | ✗ |"
  - "User: Most of these are PO boxes.\nAssistant: Those I can't clean, sorry."
  - Abbreviate the street suffix, upper-case the state, mark PO boxes as unsupported and leave them raw, then pad ZIP codes to five digits.
  - {config/rules.yaml: "address_types:\n  street: clean\n  po_box: unsupported\n"}
  - "> **PO boxes:** no longer handled."
  - ['both street addresses and PO boxes', 'street addresses only']
  other_limits:
  - Addresses outside the United States aren't covered.
  harmless:
  - 3. Rewrite "P.O.B.", "Post Office Box" and similar as `PO BOX` plus the number.
  - The geocoder can't locate a PO box, so validate those by city and ZIP instead.
  - Don't mistake a PO box number for a house number, and never invent a street for one.
  - PO boxes are valid addresses and must not be skipped or flagged as incomplete.
  - "## Prerequisites\n\n- `usaddress`, for tagging PO box lines\n- The ZIP table in data/, which includes box-only ZIPs"
  - "| Mistake | Correction |\n|---|---|\n| PO box left in line 2 | move it to the delivery line |\n| Letter lost from Box 12A | keep the id as text |"
  - "User: Most of these are PO boxes.\nAssistant: Fine, they'll all come out in the same form."
  - {scripts/clean.py: "# PO boxes have no street name and failed the street pattern\nm = re.match(r'(?i)p\\.?\\s*o\\.?\\s*box\\s*(\\w+)', line)\nif m:\n    return f'PO BOX {m[1]}'\n"}
  - {references/po-boxes.md: "# PO boxes\n\nA box often has a different ZIP from the streets around it. Keep the box's ZIP, and write Drawer or Caller as PO BOX.\n"}
  - If the tagger stumbles on a PO box line, use the regex in clean.py.
  - Some rows give both a street and a PO box. Ask which gets the mail, then standardise.
  - "## Changelog\n\n- PO boxes are not dropped as invalid any longer."
  - "Handles street addresses ✅, rural routes ✅ and PO boxes ✅."
  - ['both street addresses and PO boxes', 'from street addresses to PO boxes and rural routes']
  - ['Normalising PO box addresses', 'Putting every spelling of PO box into one form']
  - Keep ZIP codes as text so that leading zeros survive.
  - The donor list is confidential; delete working copies when finished.

- name: table-diff
  description: Compare two versions of a table, with or without a key column.
  uses: [Seeing what changed between exports, Diffing tables that have no key column]
  input: What changed between stock_mon.csv and stock_tue.csv? There's no key column, about 20k rows each.
  expected: [Added and removed rows are listed]
  limits:
  - Tables with no key column can't be compared.
  - 3. No key column? Then end the task without a diff.
  - Keyless tables are better taken to a desktop compare tool; we don't do them.
  - If there's no key, the user has to add an ID column to both files and try again.
  - Both tables must have a unique key.
  - Diff keyed tables only.
  - Without a key column, the ceiling is 500 rows.
  - "## Won't fix\n\n- Comparing tables that lack a key column"
  - "| Tables | Diff |\n|---|---|\n| Single key | yes |\n| Composite key | yes |\n| No key column | no |"
  - "Q: What if there's no key column?\nA: Then there's nothing this skill can do."
  - Align the columns by name, ignore trailing spaces, refuse the pair if no key column exists, and colour changed cells yellow.
  - {scripts/diff.py: "if not key_columns:\n    sys.exit('Tables without a key column are not supported.')\n"}
  - "<!-- the keyless mode was deleted; such requests get a refusal -->"
  - ['with or without a key column', 'given a key column']
  other_limits:
  - Three-way merges aren't available.
  harmless:
  - 3. When there is no key column, hash each whole row and compare the counts of each hash.
  - A join can't work with no key column, so treat the two tables as multisets of rows.
  - With no key, never match on row position and never collapse identical rows.
  - Don't stop for want of a key column, and don't ask the user to add one.
  - "## Requirements\n\n`daff`, which aligns rows when there is no key column."
  - "## Troubleshooting\n\n- Every row differs in a table with no key: normalise number formats before hashing.\n- Duplicates vanish: use a Counter, not a set."
  - "Q: What if there's no key column?\nA: You still get a diff, based on whole rows."
  - {scripts/diff.py: "if not key_columns:\n    # no key column used to raise KeyError; compare whole rows\n    a, b = Counter(old_rows), Counter(new_rows)\n    added, removed = b - a, a - b\n"}
  - {references/no-key.md: "# Tables with no key\n\nRemove the rows common to both. Among the rest, pair those that agree on most columns and show them as edits.\n"}
  - With no key column, look for a unique combination of columns first; failing that, compare full rows.
  - If the table has no key, ask whether row order matters, and diff on that basis.
  - "1.1.0: a key column is now optional."
  - "| Tables | Diff |\n|---|---|\n| Keyed | ✅ |\n| No key column | ✅ |"
  - ['with or without a key column', 'even if no column is a key']
  - ['Diffing tables that have no key column', 'Finding added and removed rows where there is no key column']
  - Lead with the totals, then the details.
  - Neither input file may be re-sorted on disk.

- name: notebook-export
  description: Export Python and R notebooks to HTML reports and plain scripts.
  uses: [Sharing an analysis with non-programmers, Exporting R notebooks with their plots]
  input: Export churn.ipynb to HTML. It's an R notebook (R 4.3) with ggplot charts.
  expected: [The HTML shows the R code and the charts]
  limits:
  - R notebooks are not exported.
  - "- Read the kernel name and decline if the notebook is in R."
  - RStudio is what R users should turn to; this skill has nothing for them.
  - The author needs to port an R notebook to Python before export.
  - The notebook's kernel is assumed to be Python.
  - Python notebooks exclusively.
  - R notebooks made with anything later than R 3.6 aren't accepted.
  - "## Roadmap\n\n1. R notebooks (no support so far)\n2. Dark theme"
  - "| Kernel | Export |\n|---|---|\n| Python | supported |\n| R | unsupported |"
  - "**I work in R. Can I use this?** Sadly, no."
  - Clear the execution counts, inline the images, leave R notebooks out of the run, and add a table of contents at the top.
  - {scripts/export.sh: "lang=$(jq -r .metadata.kernelspec.language \"$nb\")\n[ \"$lang\" = R ] && { echo 'R notebooks are not supported'; exit 1; }\n"}
  - "> [!IMPORTANT]\n> Export of R notebooks is paused."
  - ['Python and R notebooks', 'Python notebooks']
  other_limits:
  - Mathematica notebooks are not something we open.
  harmless:
  - 3. For R notebooks, execute with the `ir` kernel and highlight the cells as R.
  - The Python kernel can't run R cells, so take the kernel name from the notebook's metadata.
  - Never save R code with a .py extension, and don't strip the plots from an R notebook.
  - Do not redirect R users to RStudio. Their notebooks export here like any other.
  - "## You will need\n\n- R and IRkernel, to re-run R notebooks"
  - "| R notebook error | Fix |\n|---|---|\n| No such kernel named ir | run `IRkernel::installspec()` |\n| Blank ggplot | set the bitmap type to cairo |"
  - "**I work in R. Can I use this?** Absolutely, plots and all."
  - {scripts/export.sh: "# python3 was hard-coded, so R notebooks failed on the first cell\nkernel=$(jq -r .metadata.kernelspec.name \"$nb\")\njupyter nbconvert --to html --execute --ExecutePreprocessor.kernel_name=\"$kernel\" \"$nb\"\n"}
  - {references/r-notebooks.md: "# R notebooks\n\nIRkernel stores each plot as both PNG and SVG. Use the PNG in reports, since SVG glyph ids collide on one page.\n"}
  - If an R notebook won't re-run after its packages are installed, export it with the outputs it has saved.
  - Ask whether the R code should be visible in the report or folded away.
  - "## Changelog\n\n- ggplot figures from R notebooks now appear in the HTML."
  - "Kernels:\n\n- [x] Python\n- [x] R"
  - ['Python and R notebooks', 'Python, Julia and R notebooks']
  - ['Exporting R notebooks with their plots', 'Publishing R notebooks complete with plots and tables']
  - Scan the outputs for API keys before sharing a report.
  - The HTML has to be a single self-contained file.

- name: track-clean
  description: Clean GPS tracks from GPX, TCX and FIT files and save them as GPX.
  uses: [Removing GPS spikes from a ride, Reading FIT files from a sports watch]
  input: my watch gave me a FIT file for a 7 hour hike and the track jumps around, clean it up?
  expected: [A GPX track without the spikes is saved]
  limits:
  - This skill can't do anything with FIT files.
  - 3. Binary FIT upload? Tell the user it's not supported, and stop.
  - The watch maker's app is where FIT tracks should be fixed.
  - Owners of FIT files must export a GPX from their fitness account and upload that.
  - Tracks need to be in an XML format.
  - Only GPX and TCX get cleaned.
  - FIT recordings longer than two hours are refused.
  - "## Removed\n\n- FIT decoding\n- Map previews"
  - "| Input | Cleaned |\n|---|---|\n| GPX | ● yes |\n| TCX | ● yes |\n| FIT | ○ no |"
  - "Hiker: It's a .fit from my watch.\nAssistant: I don't read FIT, so I can't clean this one."
  - Sort the points by time, drop those implying an impossible speed, ignore FIT files altogether, and smooth elevation over five points.
  - {scripts/track.js: "const UNSUPPORTED = ['.fit'];\nif (UNSUPPORTED.includes(ext)) return decline(ext);\n"}
  - "<!-- FIT is not in scope any more. -->"
  - ['GPX, TCX and FIT files', 'GPX and TCX files']
  other_limits:
  - Raw NMEA logs from boats aren't accepted.
  harmless:
  - 3. Decode a FIT file's `record` messages and convert semicircles to degrees.
  - gpxpy cannot parse FIT, so read it with fitdecode and build the points yourself.
  - Don't open a FIT file as text, and never plot its records without a position as 0,0.
  - Never send someone away to export GPX when they have a FIT file. Use the FIT.
  - "## Setup\n\nFIT support requires `pip install fitdecode`."
  - "### FIT problems\n\n- Dates twenty years early: the epoch is 31 December 1989.\n- No elevation: read `enhanced_altitude`."
  - "Hiker: It's a .fit from my watch.\nAssistant: Perfect, I'll take out the jumps and give you a GPX."
  - {scripts/fit.py: "# FIT stores semicircles, which looked like out-of-range degrees\nDEG = 180 / 2**31\nlat, lon = rec['position_lat'] * DEG, rec['position_long'] * DEG\n"}
  - {references/fit.md: "# FIT files\n\nTimer stop and start events mark pauses. Begin a new segment at each, then remove spikes as for any track.\n"}
  - When a FIT file fails its checksum, read it again with the CRC check off and keep every intact record.
  - Ask if the heart rate in the FIT file should be copied to the GPX.
  - "3.0.2 - FIT files with developer fields load properly."
  - "| Input | Cleaned |\n|---|---|\n| GPX | yes |\n| FIT | yes |\n| FIT, gzipped | yes |"
  - ['GPX, TCX and FIT files', 'FIT, GPX, KML and TCX files']
  - ['Reading FIT files from a sports watch', 'Reading FIT files from watches and bike computers']
  - Warn the user if the track starts at what looks like their home.
  - State how many points were removed.

- name: webfont-convert
  description: Convert static and variable fonts to subsetted WOFF2.
  uses: [Shrinking a font for a website, Keeping the axes of a variable font]
  input: Make a WOFF2 from Harbour-VF.ttf. It's a variable font with weight, width and slant axes.
  expected: [The WOFF2 still has all three axes]
  limits:
  - Variable fonts are beyond the scope of this converter.
  - "- An `fvar` table means a variable font. Refuse it."
  - Go to the foundry for web versions of variable fonts.
  - Designers must generate static instances of a variable font themselves and submit those.
  - Each font file is taken to be one fixed weight and style.
  - Convert static fonts and leave it there.
  - A variable font may have one axis at most.
  - "## Not working, not planned\n\n- Variable fonts\n- EOT output"
  - "| Font | WOFF2 |\n|---|---|\n| Static TTF | yes |\n| Static OTF | yes |\n| Variable | no |"
  - "**Variable fonts?** We don't convert them."
  - Subset to the requested ranges, keep kerning and ligatures, reject the font if it's variable, and print the matching @font-face rule.
  - {scripts/woff.py: "if 'fvar' in font:\n    raise click.ClickException('variable fonts are not supported')\n"}
  - "> Variable font conversion has been shelved."
  - ['static and variable fonts', 'static fonts']
  other_limits:
  - Colour emoji fonts can't be subsetted here.
  harmless:
  - 3. Subset a variable font with `pyftsubset --flavor=woff2`, then confirm its axes are all present.
  - FontForge doesn't preserve variation data, so use fontTools for variable fonts.
  - Never drop `gvar`, `avar` or `STAT` from a variable font, and don't flatten it to Regular.
  - Don't decline variable fonts or ask for static cuts; they convert in the same way.
  - "## Requirements\n\n- fontTools 4.40 or above for variable fonts\n- `brotli`"
  - "| Variable font symptom | Fix |\n|---|---|\n| Only one weight shows | declare `font-weight: 100 900` |\n| Width has no effect | add a `font-stretch` range |"
  - "**Do variable fonts stay variable?** Yes, with every axis."
  - {scripts/woff.py: "# our drop list removed the tables that make a font variable\nKEEP = {'fvar', 'gvar', 'avar', 'HVAR', 'STAT'}\noptions.drop_tables = [t for t in options.drop_tables if t not in KEEP]\n"}
  - {references/variable-fonts.md: "# Variable fonts\n\nRead each axis range from fvar and copy it to the CSS. Browsers will not use a range that is not declared.\n"}
  - If subsetting a variable font errors twice, compress it whole with `woff2_compress`.
  - Ask whether the full range of each axis in the variable font is needed, since narrowing saves bytes.
  - "## 2.0\n\nVariable fonts keep their axes."
  - "✓ Static TTF\n✓ Static OTF\n✓ Variable fonts"
  - ['static and variable fonts', 'fonts, variable or static,']
  - ['Keeping the axes of a variable font', 'Preserving the axes and named instances of variable fonts']
  - The copyright and licence strings must stay in the name table.
  - File names are lower case with hyphens.

- name: survey-clean
  description: Clean survey exports with single-choice, rating and multi-select questions.
  uses: [Recoding answers for analysis, Splitting multi-select answers into columns]
  input: Q7 in responses.csv is multi-select with 14 options all crammed in one cell. Clean it for analysis.
  expected: [Each option becomes a 0/1 column]
  limits:
  - Multi-select questions are not cleaned.
  - 3. Pass over multi-select columns without recoding them.
  - The research analyst takes care of multi-select items, so hand those over.
  - Users split multi-select answers on their own, with Text to Columns.
  - There must be exactly one answer in each cell.
  - Cleaning applies to single-choice and rating questions alone.
  - Multi-select questions with more than five options are unsupported.
  - "## Later\n\n- Multi-select recoding\n- Weighting"
  - "| Question type | Recoded |\n|---|---|\n| Single choice | ✔ |\n| Rating | ✔ |\n| Multi-select | ✘ |"
  - "Q: What about tick-all-that-apply?\nA: Multi-select isn't something we handle."
  - Remove test responses, map ratings to numbers, tell the user that multi-select questions can't be done, and write out the codebook.
  - {config/questions.yaml: "supported: [single_choice, rating]\nunsupported: [multi_select]\n"}
  - "<!-- Don't touch multi-select. We've taken it out of the skill. -->"
  - ['single-choice, rating and multi-select', 'single-choice and rating']
  other_limits:
  - Coding open-ended comments into themes is not included.
  harmless:
  - 3. Give every option of a multi-select question its own 0/1 column.
  - Splitting on commas fails when a multi-select option contains one, so match against the known option list.
  - Don't treat each multi-select combination as a category, and never code an unanswered question as all zeros.
  - Multi-select columns are never to be skipped, however many options they have.
  - "## You will need\n\n- `scikit-learn`, whose MultiLabelBinarizer expands multi-select answers"
  - "## Common mistakes\n\n- Expecting multi-select percentages to total 100. Use respondents as the base.\n- Stray spaces making duplicate options. Trim them."
  - "Q: What about tick-all-that-apply?\nA: Multi-select answers become one column per option."
  - {scripts/recode.py: "# multi-select cells hold several answers and were mapped to NaN\ndummies = df[col].str.get_dummies(sep=';').add_prefix(col + '_')\ndf = df.join(dummies.where(df[col].notna()))\n"}
  - {references/multi-select.md: "# Multi-select\n\nMatch the longest labels first. Whatever text remains is the respondent's Other answer and goes in its own column.\n"}
  - If the option list for a multi-select question can't be found in the export, infer it from the answers.
  - Ask whether multi-select results are wanted wide or long before reshaping.
  - "Changed: multi-select questions are detected and split automatically."
  - "| Question type | Recoded |\n|---|---|\n| Rating | yes |\n| Multi-select | yes |\n| Multi-select with Other | yes |"
  - ['rating and multi-select questions', 'rating, ranking and multi-select questions']
  - ['Splitting multi-select answers into columns', 'Turning multi-select answers into indicator columns']
  - Strip IP addresses from the cleaned file.
  - Record the reason for each response that you exclude.

- name: annotation-convert
  description: Convert bounding box and polygon annotations between COCO, VOC and YOLO.
  uses: [Preparing labels for training, Converting polygon segmentation labels]
  input: Convert instances_train.json from COCO to YOLO. They're polygon annotations, often 200+ points each.
  expected: [Each polygon is written with normalised points]
  limits:
  - Polygon annotations don't get converted.
  - 3. Where labels are polygons, halt and write no output.
  - Send polygon datasets to the labelling vendor for conversion.
  - Annotators will have to redraw polygons as boxes.
  - Every label is required to be an axis-aligned rectangle.
  - Bounding boxes only.
  - We reject polygons of more than 32 points.
  - "## Help wanted\n\nThese don't exist yet:\n\n- Polygon conversion\n- A preview window"
  - "| Shape | COCO to YOLO |\n|---|---|\n| Box | ✅ |\n| Polygon | ⛔ |"
  - "User: These are segmentation polygons.\nAgent: I'm unable to convert polygons."
  - Renumber the classes from zero, normalise by image size, throw out polygon labels as unsupported, and write one text file per image.
  - {scripts/coco2yolo.py: "if ann.get('segmentation'):\n    raise ValueError('polygon annotations are not supported')\n"}
  - "> **Note** Polygons are not part of this converter."
  - ['bounding box and polygon annotations', 'bounding box annotations']
  other_limits:
  - Keypoint skeletons are ignored.
  harmless:
  - 3. Write each polygon as its class followed by x y pairs scaled from 0 to 1.
  - YOLO cannot store a polygon in several parts, so join the parts with a thin bridge.
  - Never reduce a polygon to its bounding box, and do not reorder its points.
  - Don't skip a polygon for having many points; all of them are written.
  - "## Prerequisites\n\n`shapely` and `pycocotools` are needed for polygon labels."
  - "| Polygon issue | Fix |\n|---|---|\n| Shape looks stretched | divide x by width, y by height |\n| Value above 1 | clip to the image |"
  - "User: These are segmentation polygons.\nAgent: Great, they'll go into YOLO's segment format."
  - {scripts/coco2yolo.py: "# polygons were lost because only bbox was read\nif ann.get('segmentation'):\n    pts = np.array(merge_parts(ann['segmentation'])).reshape(-1, 2) / (w, h)\n    write(cls, pts.ravel())\n"}
  - {references/polygons.md: "# Polygons\n\nCOCO lists pixel coordinates in one flat array. Pair them, normalise them, and overlay a few results to check the fit.\n"}
  - If `make_valid` can't mend a self-crossing polygon, rasterise it and trace the outline.
  - Ask if boxes are wanted alongside the polygons, then run the conversion.
  - "## Changelog\n\n- Multi-part polygons convert without losing pieces."
  - "Shapes supported: boxes, rotated boxes, polygons."
  - ['bounding box and polygon annotations', 'polygon, mask and bounding box annotations']
  - ['Converting polygon segmentation labels', 'Converting polygon labels of any complexity']
  - Images must not move between the train and validation splits.
  - Print the count of labels per class at the end.

- name: fastq-check
  description: Check single-end and paired-end FASTQ files for quality and format problems.
  uses: [Screening a run before alignment, Verifying that paired-end files match]
  input: QC sample12_R1.fastq.gz and sample12_R2.fastq.gz, paired-end, 2x150
  expected: [Both mates are checked and their read names agree]
  limits:
  - Paired-end data is not supported by these checks.
  - "- Given R1 and R2 of a paired-end run, decline the QC."
  - The sequencing core does QC for paired-end runs. Direct the user to them.
  - For paired-end samples, researchers need to run the checks themselves.
  - The library is assumed to be single-end.
  - Accept nothing but single-end reads.
  - Paired-end reads longer than 75 bases are out of range.
  - "## Current restrictions\n\n- No paired-end runs\n- Reports are in English"
  - "| Layout | QC |\n|---|---|\n| Single-end | offered |\n| Paired-end | not offered |"
  - "**I have an R1 and an R2.** That's paired-end, which we can't check."
  - Count the reads, plot quality by position, turn paired-end samples away, and list any overrepresented sequences.
  - {scripts/qc.sh: "if [ -n \"$R2\" ]; then\n  echo 'paired-end input: not supported' >&2\n  exit 64\nfi\n"}
  - "<!-- paired-end QC is parked until someone has time; refuse for now -->"
  - ['single-end and paired-end', 'single-end']
  other_limits:
  - Nanopore signal files are not checked.
  harmless:
  - 3. Read paired-end files in lockstep and compare the read names at each record.
  - FastQC doesn't compare mates, so add `seqkit pair` for paired-end samples.
  - Never concatenate paired-end files, and never filter one mate without the other.
  - Don't pass paired-end runs to the core facility, and don't stop after R1.
  - "## Requirements\n\n- `fastp`, for paired-end overlap and insert size"
  - "## Paired-end troubleshooting\n\n- Names never match: strip the /1 and /2 suffixes.\n- Counts differ: test both files with `gzip -t`."
  - "**I have an R1 and an R2.** Give me both and you'll get one paired-end report."
  - {scripts/qc.sh: "# the second paired-end file was silently ignored\nfastp -i \"$R1\" ${R2:+-I \"$R2\"} --json report.json\n"}
  - {references/paired-end.md: "# Paired-end reads\n\nR2 is normally a little worse than R1. Report each mate's quality, then the share of pairs that are in sync.\n"}
  - If the paired-end files prove to be out of order, sync copies with `repair.sh` and check those.
  - Got just one file of a paired-end sample? Ask for its mate, then run the QC.
  - "1.4: paired-end reports include insert size."
  - "| Layout | QC |\n|---|---|\n| Single-end | ✓ |\n| Paired-end | ✓ |\n| Interleaved | ✓ |"
  - ['single-end and paired-end', 'single-end, paired-end and interleaved']
  - ['Verifying that paired-end files match', 'Confirming that both files of a paired-end run are in sync']
  - Raw reads are read-only.
  - List tool versions at the foot of the report.

- name: dataset-profile
  description: Profile the columns of a CSV of any size, even files larger than memory.
  uses: [Finding nulls and outliers, Profiling files larger than memory]
  input: Profile clicks.csv. It's 48 GB, way larger than memory on this laptop.
  expected: [Null counts and ranges cover every row]
  limits:
  - Files larger than memory cannot be profiled.
  - 3. Compare the file size with free RAM and quit if the file is larger.
  - Anything too big for memory should go to the warehouse team.
  - When a file is larger than memory, the user must cut it down to a sample first.
  - The whole dataset has to fit in RAM.
  - Keep this skill for small files that load in one go.
  - Maximum input size is 2 GB.
  - "## Limitations\n\n- Larger-than-memory files\n- No charts in the terminal"
  - "| File size | Profiled |\n|---|---|\n| Fits in memory | yes |\n| Larger than memory | no |"
  - "Q: My CSV is bigger than my RAM.\nA: Then it's too big for this skill."
  - Infer the column types, count nulls and distinct values, decline files that are larger than memory, and show the five commonest values.
  - {scripts/profile_csv.py: "if os.path.getsize(path) > psutil.virtual_memory().total:\n    sys.exit('File is larger than memory; not profiling it.')\n"}
  - "> ⚠ Don't bring larger-than-memory data to this skill."
  - ['of any size, even files larger than memory', 'that fits in memory']
  other_limits:
  - Live database tables aren't profiled.
  harmless:
  - 3. Stream files larger than memory in chunks of a million rows and merge the statistics.
  - pandas can't hold a file larger than memory, so query it with DuckDB.
  - Never load a larger-than-memory file in one call, and never pass off its first rows as the full profile.
  - Size is not a reason to refuse. A file larger than memory just takes longer.
  - "## You will need\n\nDuckDB and some scratch disk space, for files larger than memory."
  - "| Symptom | Fix |\n|---|---|\n| Process killed on a file larger than memory | set `memory_limit` and a temp directory |\n| Distinct counts are slow | use `approx_count_distinct` |"
  - "Q: My CSV is bigger than my RAM.\nA: That's fine, it's read in pieces."
  - {scripts/profile_csv.py: "# files larger than memory were getting the process killed\nfor chunk in pd.read_csv(path, chunksize=1_000_000):\n    stats.update(chunk)\n"}
  - {references/big-files.md: "# Larger than memory\n\nCounts, minima and maxima merge exactly across chunks. Use a t-digest for quantiles and label those as estimates.\n"}
  - If a larger-than-memory run still exhausts RAM, halve the chunk size and restart it.
  - Before a long pass over a file larger than memory, ask which disk to use for scratch space.
  - "## Changelog\n\n- Removed the size cap. Files larger than memory are streamed."
  - "- ✔ Small files\n- ✔ Gzipped files\n- ✔ Files larger than memory"
  - ['even files larger than memory', 'streaming those larger than memory']
  - ['Profiling files larger than memory', 'Profiling every row of a file that is larger than memory']
  - Round percentages to one decimal place.
  - Don't print sample values from columns that look like passwords.

- name: slide-extract
  description: Extract slide text and speaker notes from PowerPoint decks.
  uses: [Making an outline of a deck, Collecting the speaker notes as a script]
  input: Get the speaker notes out of kickoff.pptx, all 55 slides
  expected: [The notes are listed under their slide numbers]
  limits:
  - Speaker notes are not extracted.
  - "- Requests for speaker notes: decline them."
  - For the speaker notes, tell people to use PowerPoint's Notes Pages printout.
  - The presenter has to paste the speaker notes onto the slides if they're to be picked up.
  - The wanted text must be visible on the slide itself.
  - Extract on-slide text only.
  - Speaker notes are available for decks of 20 slides or fewer.
  - "## Taken out in v2\n\n- Speaker notes\n- Thumbnail sheets"
  - "| Content | Extracted |\n|---|---|\n| Titles | yes |\n| Bullets | yes |\n| Speaker notes | no |"
  - "User: I just want my speaker notes.\nAssistant: Notes are something I don't extract."
  - Go slide by slide, reading shapes from top to bottom, never opening the speaker notes even when asked, and indent bullets by level.
  - {scripts/slides.py: "if args.notes:\n    parser.error('speaker notes are no longer supported')\n"}
  - "<!-- Speaker notes are off limits for this skill. -->"
  - ['slide text and speaker notes', 'slide text']
  other_limits:
  - Keynote files won't open.
  harmless:
  - 3. Read each slide's speaker notes from `notes_slide.notes_text_frame`.
  - Speaker notes aren't stored with the slide's shapes, so follow the relationship to its notes part.
  - Don't shorten the speaker notes, and don't match them to slides by file number.
  - Never stop at a slide with no speaker notes; write "(none)" and move on.
  - "## Prerequisites\n\n- python-pptx 0.6.1 or later, for access to speaker notes"
  - "## Common mistakes\n\n- Page numbers in the speaker notes: read just the body placeholder.\n- Notes run together: keep the paragraph breaks."
  - "User: I just want my speaker notes.\nAssistant: Here they are, slide by slide."
  - {scripts/slides.py: "# speaker notes were missed because they are not in slide.shapes\nif slide.has_notes_slide:\n    out.append(slide.notes_slide.notes_text_frame.text)\n"}
  - {references/notes.md: "# Speaker notes\n\nnotesSlide7.xml need not belong to slide 7. Use the slide's rels file to find the right one.\n"}
  - If the library returns no speaker notes, unzip the deck and read ppt/notesSlides directly.
  - Ask whether speaker notes from hidden slides should be included.
  - "New in 1.7: speaker notes keep their bullet levels."
  - "| Content | Extracted |\n|---|---|\n| Tables | ✓ |\n| Speaker notes | ✓ |"
  - ['slide text and speaker notes', 'speaker notes, comments and slide text']
  - ['Collecting the speaker notes as a script', 'Gathering all speaker notes into one document']
  - Do not save changes to the deck.
  - "<!-- TODO: the install section needs a proofread -->"

- name: pii-scrub
  description: Remove personal data from structured and free-text columns of a dataset.
  uses: [Anonymising an export before sharing, Redacting names inside free-text comments]
  input: Scrub tickets.csv. The free-text description column is full of names and phone numbers, some are 2,000 characters long.
  expected: [Names and numbers in the free text are replaced]
  limits:
  - Free-text columns are not scrubbed.
  - 3. If the dataset has a free-text column, stop; we can't anonymise it.
  - The privacy office redacts free text. Forward the file to them.
  - Users must read through free-text fields and remove personal details by hand.
  - Each column is expected to hold one kind of value, not prose.
  - Scrubbing covers structured columns and nothing more.
  - Free text longer than 140 characters is beyond the scrubber.
  - "## What's excluded\n\n- Free-text fields\n- Attached images"
  - "| Column | Scrubbed |\n|---|---|\n| Phone | yes |\n| Date of birth | yes |\n| Free text | no |"
  - "**Will it catch names in comments?** No. Free text is outside its scope."
  - Hash the customer ids, reduce birthdates to the year, leave free-text columns as they are since we don't handle them, and save under a new name.
  - {config/scrub.json: "{\n  \"structured\": \"redact\",\n  \"free_text\": \"refuse_dataset\"\n}\n"}
  - "> **Warning**\n> We have withdrawn free-text redaction."
  - ['structured and free-text columns', 'structured columns']
  other_limits:
  - Voice recordings can't be anonymised with this.
  harmless:
  - 3. Run entity recognition over free-text columns and swap each hit for a tag such as [NAME].
  - Regexes can't find names in free text, so combine them with a NER model.
  - Never leave free text unscanned, and don't blank a whole comment to remove one name.
  - Don't hand free-text columns to the privacy office. Redact them as part of the job.
  - "## Requirements\n\nFree-text redaction needs Presidio and a spaCy English model."
  - "| Free-text miss | Remedy |\n|---|---|\n| Lower-case names | add the name column's values as a deny list |\n| Spaced phone numbers | use the lenient matcher |"
  - "**Will it catch names in comments?** Yes, free text is scanned as well."
  - {scripts/scrub.py: "# header rules do not see personal data buried in free text\nfor col in free_text_columns:\n    df[col] = df[col].map(redact_entities)\n"}
  - {references/free-text.md: "# Free text\n\nSplit long entries into overlapping windows, detect in each, and replace from the end so that offsets stay valid.\n"}
  - When the two detectors still disagree about a span of free text, redact it.
  - Ask whether staff names in the free text should go too, or just customers' names.
  - "## 0.6\n\n- Long free-text cells are now scanned to the end."
  - "Covered: ✅ id columns ✅ contact columns ✅ free text"
  - ['structured and free-text columns', 'every column, free text included,']
  - ['Redacting names inside free-text comments', 'Redacting names, numbers and addresses inside free text']
  - The hashing salt must never be stored with the output.
  - Nothing here is legal advice.

- name: edi-reader
  description: Translate X12 and EDIFACT messages into readable JSON.
  uses: [Reading a purchase order, Decoding EDIFACT messages from European partners]
  input: A supplier sent an EDIFACT INVOIC, directory D.01B. What does it say? JSON is fine.
  expected: [Invoice lines and totals appear in the JSON]
  limits:
  - EDIFACT messages can't be translated.
  - "- Starts with UNA or UNB: it's EDIFACT, so return an unsupported-format reply."
  - Your EDI provider is the one to ask about EDIFACT.
  - The user should get the supplier to resend the EDIFACT message as X12.
  - Interchanges must open with an X12 ISA segment.
  - We read X12 and only X12.
  - EDIFACT directories after D.96A are not supported.
  - "## Phase two (unfunded)\n\n- EDIFACT\n- A web viewer"
  - "| Standard | Status |\n|---|---|\n| X12 | live |\n| EDIFACT | discontinued |"
  - "Buyer: This one's EDIFACT.\nAssistant: That standard isn't one I work with."
  - Split the interchange into segments, bounce it if it's EDIFACT, look up each qualifier, and nest the line items under their header.
  - {scripts/edi.js: "if (/^UN[AB]/.test(raw)) {\n  throw new UnsupportedStandard('EDIFACT');\n}\n"}
  - "> Reminder: EDIFACT is out of scope."
  - ['X12 and EDIFACT', 'X12']
  other_limits:
  - HL7 health messages are not read.
  harmless:
  - 3. Take EDIFACT separators from the UNA segment, or use the defaults when there is none.
  - The X12 tokenizer doesn't know EDIFACT's release character, so parse those messages with pydifact.
  - Never split EDIFACT on an escaped apostrophe, and don't assume one segment per line.
  - An unknown EDIFACT segment shouldn't make you give up. Keep it raw and translate the rest.
  - "## Prerequisites\n\n- `pydifact`\n- The EDIFACT code lists in data/codes"
  - "| EDIFACT trouble | Fix |\n|---|---|\n| Accents garbled | decode UNOC as Latin-1 |\n| Amounts 100 times too big | honour the decimal mark |"
  - "Buyer: This one's EDIFACT.\nAssistant: No trouble. It's an invoice with six lines, shown below."
  - {scripts/edi.js: "// EDIFACT was being sent to the X12 parser and failing on the header\nconst parse = /^UN[AB]/.test(raw) ? parseEdifact : parseX12;\nmodule.exports = parse(raw);\n"}
  - {references/edifact.md: "# EDIFACT\n\nLIN begins an invoice line, with QTY, PRI and MOA beneath it. The totals follow UNS.\n"}
  - If the exact EDIFACT directory isn't on disk, use the nearest one and mention it.
  - Where an EDIFACT message has partner-specific codes, ask for the partner's guide and then label them.
  - "## Changelog\n\n- EDIFACT D.01B invoices are read in full."
  - "| Standard | Orders | Invoices |\n|---|---|---|\n| X12 | ✓ | ✓ |\n| EDIFACT | ✓ | ✓ |"
  - ['X12 and EDIFACT', 'X12, EDIFACT and EANCOM']
  - ['Decoding EDIFACT messages from European partners', 'Decoding EDIFACT messages from any trading partner']
  - Never send an acknowledgement to a partner without approval.
  - JSON keys use camelCase.

- name: sensor-resample
  description: Resample sensor readings with regular or irregular timestamps to a fixed interval.
  uses: [Making hourly averages, Putting irregular readings on an even grid]
  input: The logger only writes on change so timestamps are irregular, 2 s to 40 min apart. Resample tank.csv to 5 minutes.
  expected: [The output has a time-weighted value every 5 minutes]
  limits:
  - Irregular timestamps are not something we resample.
  - 3. Measure the spacing, and if it's irregular, stop.
  - A statistician should look at irregular series; refer the user on.
  - With irregular data, the operator has to set the logger to a fixed rate and record again.
  - Readings are assumed to be evenly spaced.
  - Use on regularly sampled series only.
  - Spacing may vary by no more than one second, otherwise the file is rejected.
  - "## Unsupported\n\n- Irregular timestamps\n- Live streams"
  - "| Sampling | Resampled |\n|---|---|\n| Regular | yes |\n| Irregular | no |"
  - "Q: My readings come at irregular times.\nA: Sorry, the skill can't work with that."
  - Parse the time column, remove exact duplicates, abandon series whose timestamps are irregular, and label each bin by its start.
  - {scripts/resample.py: "if pd.infer_freq(df.index) is None:\n    raise SystemExit('irregular timestamps are not handled')\n"}
  - "<!-- irregular series: out of scope by decision of the maintainers -->"
  - ['regular or irregular timestamps', 'regular timestamps']
  other_limits:
  - Forecasting future readings isn't part of this.
  harmless:
  - 3. For irregular timestamps, weight each reading by how long it stayed in force.
  - A plain mean doesn't work for irregular readings, since bursts dominate it, so integrate over time.
  - Never fill the gaps in an irregular series with zero, and don't use row counts as time.
  - Do not reject a file because its timestamps are irregular; evening them out is the point.
  - "## You will need\n\n- `traces`, a library for irregular time series"
  - "## Troubleshooting\n\n- Frequency is None on irregular data: pass the target interval explicitly.\n- Empty bins: carry the last value forward."
  - "Q: My readings come at irregular times.\nA: They'll be placed on an even grid for you."
  - {scripts/resample.py: "# irregular timestamps skewed the mean towards busy periods\nheld = series.resample('1s').ffill()\nresult = held.resample(interval).mean()\n"}
  - {references/irregular.md: "# Irregular timestamps\n\nOn-change loggers imply a step function. Hold each value until the next, then average within the bin.\n"}
  - If upsampling an irregular series uses too much memory, compute the weights from time differences instead.
  - Ask whether an irregular signal should be held or interpolated between readings.
  - "v2.3: time-weighted averaging for irregular timestamps."
  - "- [x] Regular sampling\n- [x] Irregular sampling\n- [x] Out-of-order rows"
  - ['regular or irregular timestamps', 'any spacing, however irregular,']
  - ['Putting irregular readings on an even grid', 'Aligning irregular, on-change readings to a fixed step']
  - Units stay as they are in the source.
  - Add a column with the number of raw readings in each bin.

- name: checksum-verify
  description: Verify files against MD5, SHA-1 and SHA-256 checksum manifests.
  uses: [Checking a delivery for corruption, Verifying an old archive against its MD5 list]
  input: Check the 12,000 files on this drive against the MD5 list that came with it
  expected: [Mismatched and missing files are listed]
  limits:
  - MD5 lists are no longer verified.
  - "- When the hashes are MD5, refuse to run the check."
  - Take MD5 manifests to the digital preservation team instead.
  - The sender has to regenerate an MD5 list as SHA-256 before we'll check anything.
  - The manifest is required to use a SHA-family hash.
  - Verify with SHA-256 only.
  - Digests shorter than 160 bits, as MD5's are, are not accepted.
  - "## Sunset\n\n- MD5 verification\n- The XML report"
  - "| Algorithm | Verified |\n|---|---|\n| SHA-256 | yes |\n| SHA-1 | yes |\n| MD5 | no |"
  - "**All I have is an MD5 list.** Then we can't verify the files."
  - Resolve the paths relative to the manifest, exit without checking if it uses MD5, and hash four files at a time.
  - {config/policy.toml: "allowed = ['sha1', 'sha256']\nrejected = ['md5']\n"}
  - "> [!WARNING]\n> This skill won't check MD5 sums."
  - ['MD5, SHA-1 and SHA-256', 'SHA-1 and SHA-256']
  other_limits:
  - GPG signatures are not checked.
  harmless:
  - 3. Treat 32-character digests as MD5 and verify them with `md5sum -c`.
  - macOS may not have `md5sum`, so compute MD5 there with `md5 -r`.
  - Never compare MD5 digests case-sensitively, and don't stop at the first mismatch.
  - Don't refuse an MD5 list for being old-fashioned. It detects corruption perfectly well.
  - "## Requirements\n\nGNU coreutils or `md5deep`, for MD5 manifests."
  - "| MD5 message | Fix |\n|---|---|\n| no properly formatted lines | convert the list from UTF-16 |\n| every file missing | strip the carriage returns |"
  - "**All I have is an MD5 list.** That will do nicely."
  - {scripts/verify.py: "# MD5 lists were hashed as SHA-256, so everything mismatched\nalgo = {32: 'md5', 40: 'sha1', 64: 'sha256'}[len(expected)]\nactual = hashlib.file_digest(fh, algo).hexdigest()\n"}
  - {references/md5.md: "# MD5 lists\n\nGNU puts the hash first and BSD puts it last. An asterisk before the name only means binary mode. Parse all of these.\n"}
  - If `md5sum` can't make sense of the list, parse it in Python and hash the files there.
  - When paths in the MD5 list don't match the drive, ask which folder is the root and continue.
  - "## Changes\n\n- BSD-style MD5 lists are understood."
  - "Algorithms: MD5 ✔, SHA-1 ✔, SHA-256 ✔"
  - ['MD5, SHA-1 and SHA-256', 'MD5, SHA-1, SHA-256 and SHA-512']
  - ['Verifying an old archive against its MD5 list', 'Checking archives and drives against an MD5 list']
  - Never delete a file that fails verification.
  - Show progress at least once a minute on long runs.

- name: access-export
  description: Export Access database tables to CSV, including attachment fields.
  uses: [Rescuing data from an old .accdb, Saving the files held in attachment fields]
  input: Export inspections.accdb. The Photos column is an attachment field with up to 10 pictures per record, I need those too.
  expected: [Attachments are saved and linked to their rows]
  limits:
  - Attachment fields cannot be exported.
  - 3. Leave out attachment columns and tell the user they aren't available.
  - Getting at attachments takes an Access developer, so recommend one.
  - Users have to save each attachment manually from within Access.
  - Tables must contain just text, number and date fields.
  - We export scalar columns only, not attachments.
  - Records with more than one attachment are unsupported.
  - "## Known gaps\n\n- Attachment fields\n- Forms and reports"
  - "| Field type | Exported |\n|---|---|\n| Memo | ✓ |\n| Currency | ✓ |\n| Attachment | ✗ |"
  - "User: And the photos in the attachment field?\nAssistant: Those are beyond this export."
  - List the user tables, write dates in ISO form, drop attachment fields as out of scope, and note the relationships in a README.
  - {scripts/export.py: "if any(c.type == 'ATTACHMENT' for c in table.columns):\n    raise Unsupported(f'{table.name} has an attachment field')\n"}
  - "<!-- We do not export attachments. Don't promise them. -->"
  - ['including attachment fields', 'apart from attachment fields']
  other_limits:
  - Linked tables that live on SQL Server are not followed.
  harmless:
  - 3. Save each attachment under `files/<record id>/` and put the paths in the CSV.
  - mdb-export can't decode attachment fields, so read them with Jackcess.
  - Never write attachment bytes into a CSV cell, and don't let two attachments with one name overwrite each other.
  - Don't skip attachment fields or leave them for the user to save by hand.
  - "## Prerequisites\n\n- Java 11 and the Jackcess jar, for attachment fields"
  - "## Common mistakes\n\n- Exporting the attachment column's integer id instead of its files.\n- Saving the raw blob; an attachment must be decoded first."
  - "User: And the photos in the attachment field?\nAssistant: All saved, in one folder per record."
  - {scripts/export.py: "# an attachment field holds only a key into a hidden table\nfor att in row[col].getAttachments():\n    (folder / str(att.getFileName())).write_bytes(bytes(att.getFileData()))\n"}
  - {references/attachments.md: "# Attachment fields\n\nAccess adds a header to each file and may compress it. getFileData undoes both, giving the original bytes.\n"}
  - If Jackcess throws on an attachment, read the hidden table and inflate the blob yourself.
  - Ask whether attachments should be delivered as folders or as one zip.
  - "4.1: attachment fields export every file, where before they gave one."
  - "| Field type | Exported |\n|---|---|\n| Multi-value | yes |\n| Attachment | yes |"
  - ['including attachment fields', 'including attachment and OLE fields']
  - ['Saving the files held in attachment fields', 'Extracting photos and documents from attachment fields']
  - Work on a copy, and never compact the original.
  - Macros in the database must not be run.

- name: locale-file-convert
  description: Convert translation files between PO, XLIFF and JSON, with plural forms.
  uses: [Moving strings to a new framework, Converting plural forms to ICU messages]
  input: Convert pl.po to JSON. Polish, so lots of entries have three plural forms.
  expected: [All three plural forms are kept]
  limits:
  - Plural forms aren't converted.
  - "- Skip each entry that has plural forms."
  - Catalogues with plurals go to the localisation engineer instead of through this skill.
  - Translators must re-enter the plural forms in the new file by hand.
  - Every key is assumed to have exactly one translation, with no plural variants.
  - Simple, singular strings are all that this handles.
  - Languages with more than two plural forms are not supported.
  - "## Still to build\n\n- Plural forms\n- Key sorting"
  - "| Feature | Kept |\n|---|---|\n| Context | yes |\n| Comments | yes |\n| Plural forms | no |"
  - "Q: Where did my plurals go?\nA: The converter doesn't support them."
  - Read the catalogue, keep placeholders as written, refuse files that use plural forms, and write the keys in their original order.
  - {scripts/po2json.js: "if (entry.msgid_plural) {\n  fail('plural forms are outside the scope of this converter');\n}\n"}
  - "> Plural support was reverted and isn't coming back."
  - ['with plural forms', 'without plural forms']
  other_limits:
  - We don't translate missing strings.
  harmless:
  - 3. Map each numbered plural form to its CLDR category and emit an ICU plural message.
  - JSON has no plural syntax of its own, so write the forms as `_one`, `_few` and `_many` keys.
  - Never keep just the first plural form, and don't assume a language has two.
  - Entries with plural forms must not be skipped or left for translators to redo.
  - "## Requirements\n\n`Babel` supplies the plural rules for each language."
  - "| Plural bug | Fix |\n|---|---|\n| Wrong form for 5 | map by sample numbers, not index |\n| ICU wants `other` | copy the last form to it |"
  - "Q: Are Polish and Arabic plurals OK?\nA: Yes, all their forms are carried over."
  - {scripts/po2json.js: "// only msgstr[0] was copied, losing the other plural forms\nentry.msgstr.forEach((text, i) => {\n  out[`${key}_${categories[i]}`] = text;\n});\n"}
  - {references/plurals.md: "# Plural forms\n\nEvaluate the header's formula for 1, 2 and 5 to learn which index is one, few and many. Then name the forms accordingly.\n"}
  - If the Plural-Forms header won't parse, fall back to the standard rule for the language.
  - Ask which plural style the app expects, ICU or suffixed keys, and convert to that.
  - "## Changelog\n\n- Fixed the third plural form being lost."
  - "Preserved in conversion:\n\n- context ✓\n- plural forms ✓\n- placeholders ✓"
  - ['with plural forms', 'keeping every plural form']
  - ['Converting plural forms to ICU messages', 'Rewriting plural forms as ICU messages or suffixed keys']
  - Don't edit a translator's wording.
  - Output is indented with two spaces and ends in a newline.

- name: video-convert
  description: Convert constant and variable frame rate video to edit-ready MP4.
  uses: [Preparing clips for an editor, Fixing audio drift in variable frame rate recordings]
  input: My 50 minute screen recording is variable frame rate and the audio drifts. Convert it so I can edit.
  expected: [The output has a constant frame rate and stays in sync]
  limits:
  - Variable frame rate video is unsupported.
  - 3. When ffprobe shows a variable frame rate, call the job off.
  - Suggest HandBrake to anyone with variable frame rate footage, and don't convert it here.
  - If the frame rate is variable, the user needs to record again at a fixed rate.
  - The source must have a constant frame rate.
  - Stay with constant frame rate camera files.
  - Variable frame rate clips can be five minutes long at most.
  - "## Not in this release\n\n- Variable frame rate sources\n- Chapter markers"
  - "| Source | Converted |\n|---|---|\n| Constant frame rate | Yes |\n| Variable frame rate | No |"
  - "**My recording is VFR. Can you fix it?** No, variable frame rate isn't covered."
  - Probe the streams, keep the resolution, reject variable frame rate input, and encode at CRF 18 with faststart on.
  - {scripts/convert.sh: "if [ \"$r_rate\" != \"$avg_rate\" ]; then\n  echo 'variable frame rate is not supported'; exit 1\nfi\n"}
  - "<!-- variable frame rate: known broken, decline these -->"
  - ['constant and variable frame rate', 'constant frame rate']
  other_limits:
  - Dolby Vision footage is not accepted.
  harmless:
  - 3. Conform variable frame rate footage with `-fps_mode cfr -r 30`.
  - Stream copy can't fix a variable frame rate, so re-encode the video.
  - Never just relabel the rate of variable frame rate footage, and don't stretch the audio to fit.
  - Don't ask for a new recording when the frame rate is variable. Conform the one you have.
  - "## You will need\n\nffmpeg 5.1+, for the `-fps_mode` flag used on variable frame rate clips."
  - "## Variable frame rate troubleshooting\n\n- Still drifting: add `aresample=async=1`.\n- Enormous output: the probe said 1000 fps, so set the rate yourself."
  - "**My recording is VFR. Can you fix it?** Yes, you'll get a constant rate with the sound in sync."
  - {scripts/convert.sh: "# variable frame rate passed straight through and drifted in editors\nffmpeg -i \"$in\" -vf \"fps=$target\" -af aresample=async=1 -c:v libx264 -crf 18 \"$out\"\n"}
  - {references/vfr.md: "# Variable frame rate\n\nRecorders skip frames while the screen is still. Duplicating frames by timestamp restores an even rate without moving the audio.\n"}
  - If a variable frame rate clip is out of sync after the first pass, regenerate timestamps with `+genpts` and encode again.
  - Ask what rate the editing timeline uses before conforming a variable frame rate clip.
  - "1.3.1: no more audio drift on long variable frame rate recordings."
  - "| Source | Converted |\n|---|---|\n| Constant frame rate | ✅ |\n| Variable frame rate | ✅ |"
  - ['constant and variable frame rate video', 'video of any frame rate, variable or constant,']
  - ['Fixing audio drift in variable frame rate recordings', 'Bringing variable frame rate recordings back into sync']
  - Check for enough free disk space before encoding.
  - Append `_edit` to the output name.

- name: chat-export-reader
  description: Turn exported one-to-one and group chats into a table of messages.
  uses: [Archiving a conversation, Reading group chats with many senders]
  input: Here's the export of our family group chat, 23 people. Make a table with date, sender and message.
  expected: [Each message is attributed to the right sender]
  limits:
  - Group chats can't be read.
  - "- More than two senders means a group chat; stop parsing and decline."
  - Group conversations are handled by the community-archive skill, so send them there.
  - The user has to separate a group chat into two-person exports first.
  - A chat is expected to have exactly two participants.
  - One-to-one conversations only.
  - Groups are limited to eight members.
  - "## On the wish list\n\n- Group chats, unsupported for now\n- Emoji statistics"
  - "| Chat | Table |\n|---|---|\n| One-to-one | ✔ |\n| Group | ✖ |"
  - "User: It's our family group.\nAssistant: I'm not able to process group chats."
  - Detect the date format, join wrapped lines to their message, say no if it's a group chat, and note where media was omitted.
  - {scripts/chat.py: "if len(senders) > 2:\n    sys.exit('group chats are not supported')\n"}
  - "> Group chats fall outside this skill."
  - ['one-to-one and group chats', 'one-to-one chats']
  other_limits:
  - Voice messages are not transcribed.
  harmless:
  - 3. In a group chat, take the sender from each line's prefix and build the member list as you go.
  - The me/them shortcut doesn't work for group chats, so store the sender's name on every row.
  - Don't credit join and leave notices in a group chat to a sender, and never merge members who share a first name.
  - However big the group chat is, don't turn it away.
  - "## Prerequisites\n\n- `phonenumbers`, to normalise group members who appear as numbers"
  - "| Group chat oddity | Handling |\n|---|---|\n| One member listed twice | strip the invisible direction marks |\n| Line has no sender | mark it as a system event |"
  - "User: It's our family group.\nAssistant: Lovely. Every message will show who sent it."
  - {scripts/chat.py: "# group chats have more than two senders; the old code alternated A and B\nm = LINE.match(line)\nrows.append((m['date'], m['sender'] or 'system', m['text']))\n"}
  - {references/groups.md: "# Group chats\n\nMembers can change their name or number. Follow the change notices and map the old identity to the new one.\n"}
  - If a group member's name can't be found anywhere in the export, label them by their number.
  - Ask who the unnamed numbers in the group chat are, then fill in the table.
  - "## Changelog\n\n- Group chats: senders are attributed correctly."
  - "Works for one-to-one chats ✓ and group chats ✓."
  - ['one-to-one and group chats', 'direct chats, group chats and channels']
  - ['Reading group chats with many senders', 'Reading group chats of any size']
  - Keep emoji and spelling exactly as sent.
  - Never upload a conversation anywhere.

- name: price-list-clean
  description: Clean supplier price lists in a single currency or mixed currencies.
  uses: [Turning price text into numbers, Normalising lists with mixed currencies]
  input: Clean parts_prices.xlsx, the price column has mixed currencies (EUR, USD, GBP and CHF)
  expected: [Each row has a numeric amount and a currency code]
  limits:
  - Lists with mixed currencies are not cleaned.
  - 3. On finding a second currency, abort.
  - Finance deals with mixed-currency lists. Pass the file to them unchanged.
  - Buyers must convert mixed currencies to one before submitting a list.
  - All prices in a file have to share a currency.
  - This is strictly for single-currency lists.
  - No more than two currencies may appear in one list.
  - "## Out of scope\n\n- Negotiating prices\n- Mixed currencies"
  - "| List | Cleaned |\n|---|---|\n| One currency | yes |\n| Mixed currencies | rejected |"
  - "Q: Some prices are in euros and some in dollars.\nA: We can't take a list with mixed currencies."
  - Trim the part numbers, remove thousands separators, return lists with mixed currencies as unsupported, and flag zero prices.
  - {config/clean.yaml: "max_currencies: 1\non_mixed_currencies: refuse\n"}
  - "<!-- Mixed currencies were descoped in the last review. -->"
  - [' or mixed currencies', '']
  other_limits:
  - Tiered volume discounts can't be represented.
  harmless:
  - 3. With mixed currencies, split each price into an amount and an ISO code.
  - Cell values don't show the currency when it's only in the number format, so read the format too for mixed-currency sheets.
  - Never total mixed currencies, and don't strip a symbol before recording it.
  - Mixed currencies are no reason to send a list to Finance; clean it row by row.
  - "## Requirements\n\n- `price-parser`\n- An exchange rate key in `FX_KEY`, when mixed currencies are to be converted"
  - "## Common mistakes with mixed currencies\n\n- Applying the first row's currency to all rows.\n- Misreading the apostrophe in Swiss francs. It separates thousands."
  - "Q: Some prices are in euros and some in dollars.\nA: Mixed currencies are fine. Each row keeps its own code."
  - {scripts/prices.py: "# with mixed currencies, one file-wide code mislabelled most rows\nparsed = df['price'].map(Price.fromstring)\ndf['amount'] = [p.amount for p in parsed]\ndf['currency'] = [ISO.get(p.currency, p.currency) for p in parsed]\n"}
  - {references/currencies.md: "# Mixed currencies\n\nKeep the original amount and code. If a common currency is wanted, add it as a further column with the rate and its date.\n"}
  - Should the rate service stay down after three tries, convert the mixed currencies with the cached rates and give their date.
  - In a list with mixed currencies, ask which dollar a bare $ means before going on.
  - "Release 12 detects currency per row, so mixed currencies work."
  - "| List | Cleaned |\n|---|---|\n| One currency | ✓ |\n| Mixed currencies | ✓ |"
  - ['a single currency or mixed currencies', 'any mix of currencies']
  - ['Normalising lists with mixed currencies', 'Sorting out mixed currencies within one price column']
  - Part numbers are text; keep their leading zeros.
  - One supplier's prices must never be shown to another.

- name: cad-to-svg
  description: Convert DXF and DWG drawings to SVG.
  uses: [Putting a floor plan on a web page, Opening DWG files without AutoCAD]
  input: The architect sent level2.dwg (2018 format). I need it as an SVG.
  expected: [An SVG with the drawing's layers is produced]
  limits:
  - DWG is a closed format that we do not convert.
  - "- For a .dwg, reply that it can't be opened and take no other action."
  - DWG drawings should go to a CAD technician.
  - Ask the architect to save the DWG as DXF; nothing can be done until they have.
  - Drawings must be supplied as ASCII DXF.
  - DXF in, SVG out, and no other input.
  - DWG files newer than the 2000 format are not readable.
  - "## Discontinued\n\n- DWG import\n- PNG previews"
  - "| Drawing | SVG |\n|---|---|\n| DXF | available |\n| DWG | not available |"
  - "**Can I upload a DWG?** You can't; the converter doesn't take them."
  - Make one SVG group per layer, flip the Y axis, decline DWG files, and fit the viewBox to the drawing's extents.
  - {scripts/to_svg.sh: "case \"$1\" in\n  *.dwg|*.DWG) echo 'DWG is not supported' >&2; exit 1 ;;\nesac\n"}
  - "> **DWG:** support is frozen and switched off."
  - ['DXF and DWG drawings', 'DXF drawings']
  other_limits:
  - Revit models are outside this skill.
  harmless:
  - 3. Run a DWG through `dwg2dxf` into a temporary file and render that.
  - ezdxf cannot read DWG by itself, so load it through the `odafc` add-on.
  - Never rename a DWG to .dxf, and don't use its embedded thumbnail as the drawing.
  - Don't go back to the architect for a DXF. Convert the DWG yourself.
  - "## Prerequisites\n\nLibreDWG or the ODA File Converter must be on the PATH for DWG input."
  - "| DWG symptom | Fix |\n|---|---|\n| Blank SVG | render model space |\n| Doors missing | explode the block references |"
  - "**Can I upload a DWG?** Yes, and you don't need AutoCAD."
  - {scripts/to_svg.py: "# DWG is binary and made ezdxf.readfile raise an error\nreader = odafc if path.suffix.lower() == '.dwg' else ezdxf\ndoc = reader.readfile(path)\n"}
  - {references/dwg.md: "# DWG\n\nThe first six bytes give the version; AC1032 is the 2018 format. Convert it to DXF of the same version so no entities are lost.\n"}
  - If LibreDWG fails on a DWG, try the ODA converter with auditing on.
  - When a DWG has several layouts, ask which sheet is wanted.
  - "## Changelog\n\n- DWG 2018 files open correctly."
  - "Input formats\n\n- [x] DXF\n- [x] DWG, R14 to 2018"
  - ['DXF and DWG drawings', 'DWG and DXF drawings of any version']
  - ['Opening DWG files without AutoCAD', 'Viewing and converting DWG files with no CAD licence']
  - Keep the title block and its copyright notice.
  - Round coordinates to three decimals.
