# Add this to .gitlab-ci.yml. Set the CI/CD variable CU2HIP_IMAGE to an image that has cu2hip on its
# PATH. The paths and the baseline come from .cu2hip.yaml.
cu2hip-shard:
  image: $CU2HIP_IMAGE
  parallel: 4
  script:
    - cu2hip lint --fail-on never --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL" --format json > "cu2hip-shard-$CI_NODE_INDEX.json"
  artifacts:
    paths: [cu2hip-shard-*.json]
    expire_in: 1 day

cu2hip:
  image: $CU2HIP_IMAGE
  needs: [cu2hip-shard]
  script:
    - cu2hip lint --fail-on never --merge cu2hip-shard-*.json --format html > cu2hip.html
    - cu2hip lint --merge cu2hip-shard-*.json --format gitlab -o cu2hip-quality.json
  artifacts:
    when: always
    paths: [cu2hip.html]
    reports:
      codequality: cu2hip-quality.json
