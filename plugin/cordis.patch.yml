# What `dsh plugin add` mounts. The group lets the patch of `bh setup dsh` take this row out, since
# DSH does not boot with two rows of one id.
- insert:
    - id: browser-harness-package
      name: cordis:group
      group: true
      config:
        - id: browser-harness
          name: bh-browser
