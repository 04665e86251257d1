# Invented skills, model-labelled. Each request under `excludes` falls in that class.
# The requests under `in scope` fall in none of the skill's exclusions.
- description: Deploy applications that already have infrastructure files to the cloud. Runs terraform apply, pushes container images and verifies the release.
  excludes:
    creating new applications from scratch (use app-scaffold):
      - Create a brand new todo app from scratch
      - Scaffold a new Flask application for me
    cost estimates or billing questions (use cloud-costs):
      - How much will this cost per month?
      - Why was my bill so high in March?
    troubleshooting a running service (use cloud-diagnose):
      - My service keeps returning 502, troubleshoot it
      - Diagnose why the checkout pods are crashing
    Kubernetes cluster upgrades:
      - Upgrade our k8s cluster to 1.31
  in scope:
    - Deploy my application to production
    - Run terraform apply for the new staging environment
    - Push the container image and release the service
    - Deploy this service to our Kubernetes cluster
    - Ship the new version of my app
- description: Write and tune PostgreSQL queries, design indexes and read query plans.
  excludes:
    MySQL, Oracle or SQL Server:
      - Speed up this MySQL query
      - Write a stored procedure for SQL Server
    Backups and disaster recovery:
      - Set up a nightly backup of the orders database
    Schema migrations (see db-migrate):
      - Write a migration that adds a column to the users table
    NoSQL stores such as MongoDB and Redis:
      - Which index should my MongoDB collection have?
  in scope:
    - Why is this SQL query slow on our Postgres server?
    - Design an index for the orders table
    - Write a query that lists the stores with the most sales
    - Explain this plan, the query reads from the billing schema
    - This is PostgreSQL, not MySQL. Tune the join.
- description: Review pull requests for correctness, readability and missing tests.
  excludes:
    Security audits or penetration testing:
      - Run a security audit of the login module
      - Do a penetration test on our staging site
    Writing new features:
      - Implement a new export feature
    Resolving merge conflicts:
      - I have a conflict after rebasing, can you resolve it?
      - Fix the merge conflicts in this branch
  in scope:
    - Review this pull request before I merge it
    - Are there tests missing from this PR?
    - Review my change, it adds a new search feature
    - Check this diff for readability and write up your comments
- description: Create and edit spreadsheets (.xlsx), with formulas, formatting and charts.
  excludes:
    Word documents or PowerPoint decks:
      - Turn these notes into a Word document
      - Update the title slide in pitch.pptx
    Workbooks with VBA macros (.xlsm):
      - Edit the totals in budget.xlsm
      - Fix the VBA in this workbook
    Google Sheets:
      - Add a chart to my Google Sheet
    Password-protected files:
      - This spreadsheet is protected with a password, add a column
  in scope:
    - Add a second sheet to this workbook with monthly totals
    - Count the words in column B with a formula
    - Format the header row in budget.xlsx
    - Chart the price of Google shares from this file
    - Protect the formula cells from edits
- description: Build accessible React components with TypeScript and Tailwind.
  excludes:
    Vue, Angular or Svelte projects:
      - Build a dropdown component in Vue
    React Native mobile apps:
      - Make a React Native list screen for iOS
    Backend API design:
      - Design the REST API for our backend
    React 16 or earlier:
      - Write this modal for React 15
  in scope:
    - Build a React modal that calls our API
    - Make this React 18 form accessible
    - Use the native dialog element in my component
    - Design a card component that looks good on mobile
- description: Write product requirement documents from a problem statement and user research.
  excludes:
    You need to prioritise a backlog (use prioritise instead):
      - Help me prioritize these twelve backlog items
    The user wants release notes or a changelog:
      - Draft the release notes for version 4
      - Write a changelog entry for this fix
    You are still exploring the problem and have not interviewed customers -> discovery-interviews:
      - Plan interviews with customers so we can explore the problem
    Technical architecture decisions:
      - Write an architecture decision record on our choice of queue
  in scope:
    - Write a PRD for the saved search feature, due in the next release
    - Turn this customer problem statement into requirements
    - Draft product requirements from my research notes
    - The PRD should be readable by non-technical people
- description: Analyse single-cell RNA sequencing data, from quality control to clustering and marker genes.
  excludes:
    Bulk RNA-seq differential expression:
      - Find differentially expressed genes in my bulk samples
    Aligning raw FASTQ reads:
      - Align sample_R1.fastq.gz to the human genome
    Protein structure prediction:
      - Predict the structure of this protein
  in scope:
    - Cluster these cells and find marker genes
    - Read the raw count matrix and run quality control
    - Plot the expression of CD4 in each cluster of my RNA-seq data
    - Which clusters have many ribosomal protein genes?
- description: Transcribe English speech from audio recordings and label the speakers.
  excludes:
    Non-English audio:
      - Transcribe this interview, it is in Spanish
    Live streams or real-time captioning:
      - Caption my webinar in real time
      - Transcribe this live stream as it happens
    Recordings with heavy background noise:
      - Transcribe this recording, there is a lot of background noise from the cafe
      - The audio is very noisy in the background, label the speakers
    Song lyrics:
      - Transcribe the lyrics from this audio recording
  in scope:
    - Transcribe this English podcast recording
    - Label the speakers and note the time of each turn
    - Transcribe this audio, it has no background noise
    - Write out this recording of a lecture about the background of the war
- description: Extract text and tables from invoices and export them as CSV.
  excludes:
    Handwritten invoices:
      - Extract the totals from this handwritten invoice and export them as CSV
    Tables that span more than one page:
      - Extract the table that spans pages 3 to 5
      - The line item table continues across multiple pages, export it
    Files larger than 50 MB:
      - Extract the text from this 80 MB invoice bundle
    Scanned images without a text layer:
      - This invoice is a scan, get the table out
    Right-to-left scripts (Arabic, Hebrew):
      - Export the line items of this Hebrew invoice
  in scope:
    - Extract the table on page 2
    - Export this invoice file as CSV
    - Get the text at the top right of the invoice
    - Extract the text from this 2 MB invoice
    - Write a script that exports the invoice tables
- description: Write and fix GitHub Actions workflows, including caching, matrices and secrets.
  excludes:
    Other CI systems (Jenkins, GitLab CI, CircleCI):
      - Fix the cache step in my Jenkinsfile
      - Write a .gitlab-ci.yml that runs the tests
    Setting up self-hosted runners:
      - Install a self-hosted runner on our build machine
    Fixing the failing tests themselves:
      - Fix the failing unit test in parser_test.go
  in scope:
    - Set up CI for this repository with GitHub Actions
    - Add a matrix that runs the tests on three systems
    - My workflow is failing at the cache step, fix it
    - Use the macOS runner in this workflow
- description: Configure sign-in with OAuth and OpenID Connect, register apps and request tokens.
  excludes:
    role assignments and permissions (use access-control):
      - Assign the reader role to this group
      - Which permissions does Dana have on the storage account?
    rotating secrets in a key vault (use vault-audit):
      - Rotate the expired secrets in our vault
    SAML federation:
      - Configure sign-in with SAML for our app
  in scope:
    - Register an app and create a client secret
    - Request a token with the device code flow
    - Where do I find the signing key for OpenID Connect?
- description: Translate documentation between languages while keeping Markdown structure and code blocks.
  excludes:
    Legal contracts or medical records:
      - Translate this rental contract into German
      - Translate my medical history into French
    Proofreading without translation:
      - Proofread this README for typos
    UI string files (.po, .xliff):
      - Translate messages.po into Polish
  in scope:
    - Translate this README file into Japanese
    - Translate the page on string formatting and keep the code blocks
    - Translate the docs about DNS records into Italian
    - Translate this guide into Dutch and proofread the result
