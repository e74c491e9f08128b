#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

int r, c, k;
int A[101][101];
int rowCnt = 3, colCnt = 3;

void calcR() {
    int longest = 0;
    for (int i = 1; i <= rowCnt; i++) {
        int cnt[101] = {0};
        for (int j = 1; j <= colCnt; j++) {
            cnt[A[i][j]]++;
            A[i][j] = 0;
        }
        vector<pair<int, int>> v;
        for (int num = 1; num <= 100; num++)
            if (cnt[num] > 0) v.push_back({cnt[num], num});
        sort(v.begin(), v.end());
        int idx = 0;
        for (int j = 0; j < (int)v.size() && idx < 100; j++) {
            A[i][++idx] = v[j].second;
            A[i][++idx] = v[j].first;
        }
        longest = max(longest, idx);
    }
    colCnt = longest;
}

// R 연산 복붙
void calcC() {
    int longest = 0;
    for (int j = 1; j <= colCnt; j++) {
        int cnt[101] = {0};
        for (int i = 1; i <= rowCnt; i++) {
            cnt[A[i][j]]++;
            A[i][j] = 0;
        }
        vector<pair<int, int>> v;
        for (int num = 1; num <= 100; num++)
            if (cnt[num] > 0) v.push_back({cnt[num], num});
        sort(v.begin(), v.end());
        int idx = 0;
        for (int i = 0; i < (int)v.size() && idx < 100; i++) {
            A[++idx][j] = v[i].second;
            A[++idx][j] = v[i].first;
        }
        longest = max(longest, idx);
    }
    rowCnt = longest;
}

int main() {
    cin >> r >> c >> k;
    for (int i = 1; i <= 3; i++)
        for (int j = 1; j <= 3; j++)
            cin >> A[i][j];
    // board: A first=-1

    int t = 0;
    while (A[r][c] != k) {
        if (t == 100) {
            t = -1;
            break;
        }
        if (rowCnt >= colCnt) calcR();
        else calcC();
        t++;
        // board: A steps=2
    }
    cout << t << endl;
}
